import { bearer, eventually } from '@reverse-hangman/shared/node/testing/kit';
import { openDatabase } from '../database/open';
import { rebuildTotals } from '../stats/rebuild';
import { boardRecord } from '../testing/boards';
import { migrations } from '../testing/database';
import { record, round, startHistory } from '../testing/history';

let history, database;
beforeEach(async () => {
  history = await startHistory();
  database = await openDatabase(history.settings, migrations);
});
afterEach(async () => {
  await database.$disconnect();
  await history.close();
});

const words = { 1: 'clock', 2: 'zebra' };

function board(player, number, { maker = 'meg', giver = maker, gaveUp, ...facts } = {}) {
  const guesses = [{ letter: words[number][0], hit: true, playerId: player }];
  const played = { wordmasterId: null, guesserId: player, guesses, ...facts };
  const game = record({
    id: `${player}-${number}`,
    players: [player],
    rounds: gaveUp ? [] : [round(words[number], played)],
    challenge: { makerId: maker, wordmasterId: giver ?? undefined },
  });
  game.summary.seats.unshift({ players: [], computer: 'medium' });
  game.summary.opponent = 'none';
  game.summary.challenge = { code: 'ABC', number, wordCount: 2 };
  return game;
}

const asService = async () => bearer(await history.tokens.forService());

async function tell(version, open) {
  const put = history.http.put('/internal/challenges/ABC').set(await asService());
  await put.send({ version, open }).expect(204);
  await eventually(async () =>
    expect(await database.challenge.count({ where: { settled: false } })).toBe(0),
  );
}

/** From the totals, and by a range that is read from the games themselves. */
async function statistics() {
  const seen = {};
  for (const list of ['words', 'letters', 'first-letters', 'outcomes', 'summary']) {
    seen[list] = await history.items(`/stats/${list}`);
    const range = 'from=2026-03-01T11:59:00Z&to=2026-03-01T12:01:00Z';
    expect(await history.items(`/stats/${list}?${range}`)).toEqual(seen[list]);
  }
  return { ...seen, adas: await history.items('/stats/letters?player=ada', 'ada') };
}

const totals = () =>
  Promise.all(['dayTotal', 'wordTotal', 'playTotal'].map((table) => database[table].findMany()));

async function expectSameAfterRebuild() {
  const before = await totals();
  await rebuildTotals(database, () => undefined);
  expect(await totals()).toEqual(before);
}

const statusFor = async (id, as) => (await history.get(`/history/${id}`, as)).status;

test('a board is for its player and its maker alone, also once the challenge has closed', async () => {
  await history.store(board('ada', 1), board('ben', 2));
  for (const open of [true, false]) {
    await tell(Number(!open), open);
    const readers = ['ada', 'meg', 'ben', undefined];
    expect(await Promise.all(readers.map((as) => statusFor('ada-1', as)))).toEqual([
      200, 200, 403, 403,
    ]);
    expect(await history.items('/history?player=ada', 'ben')).toEqual([]);
    const { text } = await history.get('/history/export?rows=rounds', 'ben');
    expect(text).toMatch('zebra');
    expect(text).not.toMatch('clock');
  }
  expect(await history.items('/history', 'ada')).toMatchObject([
    { id: 'ada-1', challenge: { code: 'ABC', number: 1, wordCount: 2 } },
  ]);
  const forCoach = async (query) =>
    (await history.http.get(`/internal/history/ada-1${query}`).set(await asService())).status;
  expect([await forCoach('?caller=meg'), await forCoach('?caller=ben')]).toEqual([200, 403]);
});

test('its words count once, while it is closed', async () => {
  await history.store(record({ rounds: [round('clock')] }));
  const without = await statistics();
  const pupils = Array.from({ length: 60 }, (_, index) => board(`pupil${index}`, 1));
  await history.store(board('meg', 1, { points: 10 }), board('ben', 1, { gaveUp: true }), [
    board('ada', 1, { points: 3 }),
    board('ada', 2),
    ...pupils,
  ]);
  expect(await statistics()).toEqual(without);
  await expectSameAfterRebuild();

  await tell(1, false);
  await tell(1, false);
  const closed = await statistics();
  expect(closed.words).toEqual([
    { word: 'clock', count: 2, averagePoints: 2 },
    { word: 'zebra', count: 1, averagePoints: 1 },
  ]);
  expect(closed.summary).toEqual([{ date: '2026-03-01', games: 65, players: 63 }]);
  expect(closed.letters).toContainEqual({ letter: 'c', count: 62, hits: 62 });
  expect(await history.items('/stats/words?player=meg', 'meg')).toMatchObject([
    { word: 'clock', count: 1 },
    { word: 'zebra', count: 1 },
  ]);
  await expectSameAfterRebuild();

  await tell(2, true);
  await tell(1, false);
  expect(await statistics()).toEqual(without);
  await expectSameAfterRebuild();

  await tell(3, false);
  expect(await statistics()).toEqual(closed);
});

test('a board that arrives after the closing counts, and its word still once', async () => {
  await tell(1, false);
  await history.store(board('ada', 1), board('ben', 1));
  expect(await statistics()).toMatchObject({
    words: [{ word: 'clock', count: 1 }],
    summary: [{ games: 2, players: 2 }],
  });
  expect(await statusFor('ada-1', 'meg')).toBe(200);
});

test("a word from an own list or the computer's is in no public list, and a board's time in none", async () => {
  await tell(1, false);
  const hashi = boardRecord({ ada: 60_000 });
  hashi.challenge = { makerId: 'meg' };
  hashi.summary.challenge = { code: 'ABC', number: 3, wordCount: 3 };
  await history.store(
    board('ada', 1, { listable: false }),
    board('ada', 2, { giver: null }),
    hashi,
  );
  expect(await history.items('/stats/words')).toEqual([]);
  expect(await history.items('/stats/times?kind=hashi')).toEqual([]);
  expect(await history.items('/stats/summary')).toMatchObject([{ games: 2 }]);
});

test('an account that takes the maker over reads the boards, and leaves no id when deleted', async () => {
  const password = 'correct horse battery';
  const post = (path) => history.http.post(`/api/v1${path}`);
  const { token, player } = (await post('/accounts').send({ name: 'Megan', password })).body;
  await history.store(board('ada', 1));
  const guest = await history.tokens.forPlayer({ id: 'meg', name: 'meg', guest: true });
  await post('/accounts/me/guests').set(bearer(token)).send({ token: guest }).expect(204);
  await history.store(board('ada', 2));
  await tell(1, false);

  const get = (path) => history.http.get(`/api/v1${path}`).set(bearer(token)).expect(200);
  await get('/history/ada-1');
  await eventually(async () =>
    expect((await get(`/stats/words?player=${player.id}`)).body.items).toHaveLength(2),
  );

  await history.http
    .delete('/api/v1/accounts/me')
    .set(bearer(token))
    .send({ password })
    .expect(204);
  await eventually(async () => {
    const kept = JSON.stringify([
      await database.challenge.findMany(),
      await database.round.findMany(),
    ]);
    expect(kept).not.toMatch(new RegExp(`meg|${player.id}`));
  });
  expect(await history.items('/stats/words')).toHaveLength(2);
});
