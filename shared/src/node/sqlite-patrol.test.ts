import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { patrolFile } from './sqlite-patrol';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('an overwritten page is found though nobody asks for it', async () => {
  const [sound, damaged] = ['sound', 'damaged'].map((name) => join(folder, name));
  const database = new Database(sound);
  database.exec('CREATE TABLE words AS SELECT zeroblob(50000)');
  database.close();
  writeFileSync(damaged, readFileSync(sound).fill('x', 3 * 4096, 4 * 4096));

  const found = new Promise((resolve) => {
    for (const file of [sound, damaged]) patrolFile(file, () => resolve(file), 0)();
  });
  expect(await found).toBe(damaged);
});
