import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { present } from '../../engine/present';
import { roomsSchema } from '../../rooms/room';
import { collectionIn } from '../collections';
import { embeddedEntries } from './entries';
import { openEmbeddedStore } from './store';

const read = (name) => readFileSync(new URL(`testing/${name}`, import.meta.url), 'utf8');

/** What was played on the server before it was killed, and its last answer about each game. */
const { player, roomCode, games } = JSON.parse(read('format-1.json'));
const idsOf = (status) =>
  games.flatMap(({ answer }) => (answer.status === status ? answer.id : [])).sort();
const all = { skip: 0, take: 9 };

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));

function killedStore(name) {
  const file = join(folder, name);
  const database = new Database(file);
  database.exec(`PRAGMA journal_mode = WAL; ${read('format-1.sql')}`);
  database.close();
  return file;
}

test('a store of format 1 opens whole, with the steps in its journal', async () => {
  const store = openEmbeddedStore(killedStore('opened.sqlite'));
  for (const { answer, moves } of games) {
    expect(present(await store.games.load(answer.id), player)).toMatchObject(answer);
    expect((await store.games.movesOf(answer.id)).map(({ move }) => move)).toEqual(moves);
    expect(await store.games.hasKey(answer.id, `${player.id} key-${moves.length}`)).toBe(true);
  }
  const open = await store.games.openGamesOf(player.id, all);
  expect(open.map(({ id }) => id).sort()).toEqual(idsOf('playing'));
  const rooms = collectionIn(store.documents, roomsSchema);
  expect(await rooms.list(`player ${player.id}`, all)).toMatchObject([
    { code: roomCode, hostId: player.id },
  ]);
  const records = await store.outbox.undelivered(all);
  expect(records.map(({ summary }) => summary.id)).toEqual(idsOf('over'));
  expect(await store.counts()).toEqual({ playing: 3, undelivered: 1 });
  await store.close();
});

test('a backup reads it whole before any server has opened it', async () => {
  const entries = [];
  for await (const entry of embeddedEntries(killedStore('read.sqlite'))) entries.push(entry);

  expect(entries.slice(games.length).map(({ type }) => type)).toEqual(['document', 'record']);
  for (const { answer, moves } of games) {
    const entry = entries.find(({ game }) => game?.id === answer.id);
    expect(present(entry.game, player)).toMatchObject(answer);
    expect(entry.moves.map(({ move }) => move.move)).toEqual(moves);
  }
});
