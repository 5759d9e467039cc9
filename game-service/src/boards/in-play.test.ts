import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../store/open';
import { boardsContract } from './testing/contract';

const folder = mkdtempSync(join(tmpdir(), 'boards-'));
afterAll(() => rmSync(folder, { recursive: true }));

boardsContract(async () => ({ store: await openStore(mkdtempSync(join(folder, 'data-')), null) }));
