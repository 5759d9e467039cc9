import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openStore, readEntries } from './open';
import { upkeepContract } from './testing/upkeep-contract';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe('the store without Redis', () => {
  upkeepContract(async () => {
    const dataDir = mkdtempSync(join(folder, 'data-'));
    return { store: await openStore(dataDir, null), entries: () => readEntries(dataDir, null) };
  });
});
