import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore } from '../store/open';
import { puzzlesContract } from './testing/contract';

const folder = mkdtempSync(join(tmpdir(), 'puzzles-'));
puzzlesContract(() => openStore(folder, null));
afterAll(() => rmSync(folder, { recursive: true }));
