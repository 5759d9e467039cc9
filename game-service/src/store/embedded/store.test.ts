import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { change, storeContract, storedGame } from '../testing/contract';
import { openEmbeddedStore } from './store';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
let files = 0;
const newFile = () => join(folder, `${files++}.sqlite`);
afterAll(() => rmSync(folder, { recursive: true }));

describe('the embedded store', () => {
  storeContract(() => {
    const file = newFile();
    return () => openEmbeddedStore(file);
  });
});

test('a write that fails half-way leaves nothing of its move behind', async () => {
  const store = openEmbeddedStore(newFile());
  await store.games.create(storedGame('g'));
  const unwritable = { summary: { id: 1n } };

  await expect(store.games.save(change('g', 1, { record: unwritable }))).rejects.toThrow(/BigInt/);
  expect(await store.games.movesOf('g')).toEqual([]);
  expect(await store.games.save(change('g', 1))).toBe(true);
  await store.close();
});

test('a file that is in use, damaged or from a newer version is refused in a sentence', async () => {
  const [inUse, damaged, newer] = [newFile(), newFile(), newFile()];
  const first = openEmbeddedStore(inUse);
  writeFileSync(damaged, 'not a database '.repeat(100));
  new Database(newer).exec('PRAGMA user_version = 99');

  expect(() => openEmbeddedStore(inUse)).toThrow(/^Another server is using /);
  expect(() => openEmbeddedStore(damaged)).toThrow(/is damaged; move it away/);
  expect(() => openEmbeddedStore(newer)).toThrow(/written by a newer version/);
  await first.close();
});
