import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../store/open';
import { slowContract } from './testing/contract';

const folder = mkdtempSync(join(tmpdir(), 'slow-'));
slowContract(() => openStore(mkdtempSync(join(folder, 'data-')), null));
afterAll(() => rmSync(folder, { recursive: true }));
