import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../store/open';
import { friendsContract } from './testing/contract';

const folder = mkdtempSync(join(tmpdir(), 'friends-'));
friendsContract(() => openStore(folder, null));
afterAll(() => rmSync(folder, { recursive: true }));
