import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { embeddedEntries } from './entries';
import { openEmbeddedStore } from './store';

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
let files = 0;
let file, store, beside;
afterAll(() => rmSync(folder, { recursive: true }));

/** The tables catch up once the journal has more than five steps. */
beforeEach(async () => {
  file = join(folder, `${files++}.sqlite`);
  store = openEmbeddedStore(file, { ms: Infinity, steps: 5 });
  beside = new Database(file);
  await store.games.create(gameAt('g', 0));
});
afterEach(async () => {
  beside.close();
  await store.close();
});

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const gameAt = (id, revision) => ({
  format: 1,
  id,
  revision,
  seats: [{ players: [{ id: 'ada' }] }],
  computerAt: [],
  clock: { deadline: 100 + revision },
  updatedAt: revision,
  expiresAt: 1000 + revision,
  state: { guessed: upTo(revision) },
});
const step = (id, n) => ({ game: gameAt(id, n), move: { n }, key: `key ${n}` });

async function play(id, from, to) {
  for (let n = from; n <= to; n++) expect(await store.games.save(step(id, n))).toBe(true);
}

const ask = (sql) => beside.prepare(sql).raw().get()[0];
const revisionInTables = () => ask("SELECT game ->> 'revision' FROM games WHERE id = 'g'");

async function until(isSo) {
  while (!isSo()) await sleep(10);
}

async function expectAt({ games }, id, revision) {
  expect(await games.load(id)).toEqual(gameAt(id, revision));
  expect(await games.movesOf(id)).toEqual(upTo(revision).map((n) => ({ n })));
  for (const n of upTo(revision + 1))
    expect(await games.hasKey(id, `key ${n}`)).toBe(n <= revision);
  expect(await games.due(99 + revision)).not.toContain(id);
  expect(await games.due(100 + revision)).toContain(id);
}

/** Starts a store on what `kill -9` would leave behind just now. */
async function afterKill(check) {
  const copy = join(folder, `${files++}.sqlite`);
  for (const end of ['', '-wal']) copyFileSync(file + end, copy + end);
  const revived = openEmbeddedStore(copy);
  await check(revived);
  await revived.close();
}

const failWrites = (table) =>
  beside.exec(
    `CREATE TRIGGER failing BEFORE INSERT ON ${table} BEGIN SELECT RAISE(ABORT, 'disk is full'); END`,
  );

test('moves that only the journal has outlive a kill, and the game goes on', async () => {
  await play('g', 1, 3);
  expect(revisionInTables()).toBe(0);
  await afterKill(async (revived) => {
    await expectAt(revived, 'g', 3);
    await revived.games.save(step('g', 4));
    await expectAt(revived, 'g', 4);
  });
});

test('a step that both the tables and the journal have counts once', async () => {
  beside.exec('CREATE TRIGGER keeping BEFORE DELETE ON journal BEGIN SELECT RAISE(IGNORE); END');
  await play('g', 1, 4);
  await store.games.create(gameAt('other', 0));
  await Promise.all([play('other', 1, 1), play('g', 5, 5)]);
  await until(() => revisionInTables() === 5);
  await play('g', 6, 6);

  await expectAt(store, 'g', 6);
  await afterKill(async (revived) => {
    await expectAt(revived, 'g', 6);
    await expectAt(revived, 'other', 1);
  });
});

test('the journal empties, and a game that has left memory keeps its keys', async () => {
  await play('g', 1, 2);
  await store.games.create(gameAt('other', 0));
  for (const last of [6, 12]) {
    await Promise.all(upTo(6).map((n) => store.games.save(step('other', last - 6 + n))));
    await until(() => ask('SELECT count(*) FROM journal') === 0);
  }
  await play('g', 3, 3);
  await expectAt(store, 'g', 3);
  await afterKill((revived) => expectAt(revived, 'g', 3));
});

test('a commit that fails takes back all its moves, in memory as on disk', async () => {
  await play('g', 1, 2);
  failWrites('journal');
  const outcomes = await Promise.allSettled([
    store.games.save(step('g', 3)),
    store.games.save({ ...step('g', 4), record: { summary: { id: 'g' } } }),
    store.games.create(gameAt('other', 0)),
  ]);
  expect(outcomes.map(({ reason }) => reason?.message)).toEqual(Array(3).fill('disk is full'));
  await expectAt(store, 'g', 2);
  expect(await store.games.load('other')).toBeNull();
  await afterKill((revived) => expectAt(revived, 'g', 2));

  beside.exec('DROP TRIGGER failing');
  await play('g', 3, 3);
  await afterKill((revived) => expectAt(revived, 'g', 3));
});

test('while the tables cannot catch up, the journal keeps everything', async () => {
  failWrites('moves');
  await play('g', 1, 3);
  await store.close();
  beside.exec('DROP TRIGGER failing');
  store = openEmbeddedStore(file);
  await expectAt(store, 'g', 3);
});

test('a move is not seen before it is stored', async () => {
  const saving = store.games.save(step('g', 1));
  expect(await store.games.load('g')).toEqual(gameAt('g', 0));
  await saving;
});

test('a move that only the journal has puts off expiry, and counts as the last played', async () => {
  await store.games.create({ ...gameAt('other', 0), updatedAt: 1, expiresAt: 5000 });
  await play('g', 1, 2);
  const open = await store.games.openGamesOf('ada', { skip: 0, take: 9 });
  expect(open.map(({ id }) => id)).toEqual(['g', 'other']);

  await store.games.expire(1001);
  await expectAt(store, 'g', 2);
  await store.games.expire(1002);
  await afterKill(async ({ games }) => expect(await games.load('g')).toBeNull());
});

test('a backup of a running store has the moves in its journal', async () => {
  await play('g', 1, 6);
  await until(() => revisionInTables() === 6);
  await play('g', 7, 8);
  const entries = [];
  for await (const entry of embeddedEntries(file)) entries.push(entry);

  const moves = upTo(8).map((n) => ({ move: { n }, key: `key ${n}` }));
  expect(entries).toEqual([{ type: 'game', game: gameAt('g', 8), moves, openFor: ['ada'] }]);
});
