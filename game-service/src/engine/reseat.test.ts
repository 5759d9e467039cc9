import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { openEmbeddedStore } from '../store/embedded/store';
import { reseatContract } from './testing/reseat-contract';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
let files = 0;
const newFile = () => join(folder, `${files++}.sqlite`);
afterAll(() => rmSync(folder, { recursive: true }));

describe('the embedded store', () => reseatContract(() => openEmbeddedStore(newFile())));

test("a player's games are found in a store of format 1", async () => {
  const read = (name) =>
    readFileSync(new URL(`../store/embedded/testing/${name}`, import.meta.url), 'utf8');
  const { player, games } = JSON.parse(read('format-1.json'));
  const file = newFile();
  const database = new Database(file);
  database.exec(`PRAGMA journal_mode = WAL; ${read('format-1.sql')}`);
  database.close();

  const store = openEmbeddedStore(file);
  const found = await store.games.gamesOf(player.id);
  await store.close();
  expect(found.sort()).toEqual(games.map(({ answer }) => answer.id).sort());
});
