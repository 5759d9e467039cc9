import { createHash } from 'node:crypto';
import { limits } from '@reverse-hangman/shared/limits';
import { bearer } from '@reverse-hangman/shared/node/testing/kit';
import { parse } from 'csv-parse/sync';
import { boardRecord } from '../testing/boards';
import { startHistory } from '../testing/history';

let history;
beforeEach(async () => {
  history = await startHistory(undefined, { now: () => Date.parse('2026-03-01T20:00Z') });
});
afterEach(() => history.close());

const easy7 = { width: 7, height: 7, difficulty: 'easy' };
const password = 'correct horse';
const ten = Object.fromEntries(
  [9000, 9000, 11e3, 12e3, 13e3, 14e3, 15e3, 16e3, null, 61e3].map((ms, seat) => [`p${seat}`, ms]),
);

async function signUp(id) {
  const guest = await history.tokens.forPlayer({ id, name: id, guest: true });
  const call = history.http.post('/api/v1/accounts').set(bearer(guest));
  return (await call.send({ name: id, password }).expect(201)).body.token;
}

test('times are of Hashi unless another kind is named, and open to any origin', async () => {
  const hard = { width: 30, height: 20, difficulty: 'hard' };
  const monthMs = 30 * 86_400_000;
  await history.store(
    boardRecord({ ada: 20_000, ben: 31_001 }, { listed: true }),
    boardRecord({ ada: 9000 }),
    boardRecord({ ada: monthMs }, { shape: hard }),
  );
  const { body, headers } = await history.get('/stats/times');
  expect(headers['access-control-allow-origin']).toBe('*');
  expect(body.items).toEqual([
    { ...easy7, count: 3, averageMs: 20_000, bestMs: 9000 },
    { ...hard, count: 1, averageMs: monthMs, bestMs: monthMs },
  ]);
  expect(await history.items('/stats/times?kind=ghost')).toEqual([]);
});

test("a game alone is among a player's bests for them only, and still after signing up", async () => {
  await history.store(
    boardRecord({ ada: 20_000, ben: 5000 }, { listed: true }),
    boardRecord({ ada: 9000 }),
  );
  const token = await signUp('ada');
  const own = await history.http.get('/api/v1/stats/times?player=ada').set(bearer(token));
  expect(own.body.items).toMatchObject([{ count: 2, bestMs: 9000 }]);
  expect(await history.items('/stats/times?player=ada', 'ben')).toMatchObject([
    { count: 1, bestMs: 20_000 },
  ]);
});

test('a race of ten has two winners, no words and no points', async () => {
  await history.store(boardRecord(ten, { listed: true }));
  const recordOf = async (id) => (await history.get(`/stats/record?kind=hashi&player=${id}`)).body;
  const played = { games: 1, draws: 0, roundsGuessed: 1, pointsScored: 0, wordsChosen: 0 };
  expect(await Promise.all(['p0', 'p1', 'p9'].map(recordOf))).toMatchObject([
    { ...played, wins: 1, losses: 0 },
    { ...played, wins: 1, losses: 0 },
    { ...played, wins: 0, losses: 1 },
  ]);
  expect(await history.items('/stats/outcomes?kind=hashi')).toEqual([
    { outcome: 'solved', count: 9 },
    { outcome: 'resigned', count: 1 },
  ]);
  expect(await history.items('/stats/summary?kind=hashi')).toMatchObject([{ players: 10 }]);
  for (const list of ['words', 'letters', 'first-letters'])
    expect(await history.items(`/stats/${list}?kind=hashi`)).toEqual([]);
});

test('the CSV has all ten seats, unless the kind has no races', async () => {
  await history.store(boardRecord(ten, { listed: true }));
  const csv = async (query) => (await history.get(`/history/export?format=csv&${query}`)).text;
  const [game] = parse(await csv(''), { columns: true });
  expect(game).toMatchObject({ winners: '0 1', width: '7', difficulty: 'easy', seat8TimeMs: '' });
  expect(game).toMatchObject({ seat9Ids: 'p9', seat9Place: '9', seat9TimeMs: '61000' });
  expect(await csv('kind=ghost')).toMatch(/,reason,seat0Ids,.*,seat3Score,settings,days\r\n$/);
  expect(parse(await csv('rows=rounds'), { columns: true })[9]).toMatchObject({
    word: '',
    wordmaster: '',
    guesser: 'person',
    outcome: 'solved',
    points: '2',
  });
});

test('a list has the outline of a board', async () => {
  const game = boardRecord({ ada: 9000 });
  await history.store(game);
  const [{ board }] = await history.items('/history', 'ada');
  expect(board).toEqual({
    ...easy7,
    hints: 0,
    racers: [{ status: 'solved', timeMs: 9000, place: 1 }],
  });
});

test('the longest race is kept whole, and its player can be erased from it and the games after', async () => {
  const moves = Array.from({ length: 10 * limits.hashiMovesPerSeat }, (_, index) => ({
    playerId: `p${index % 10}`,
    move: { noise: createHash('md5').update(String(index)).digest('hex') },
    changes: {},
  }));
  await history.store(
    boardRecord(ten, { id: 'long', moves }),
    boardRecord({ p0: 7000 }, { id: 'later', at: '2026-03-01T13:00:00.000Z' }),
  );
  const token = await signUp('p0');
  await history.http.delete('/api/v1/accounts/me').set(bearer(token)).send({ password });

  const [long, later] = [await history.get('/history/long'), await history.get('/history/later')];
  expect(long.body.moves).toHaveLength(moves.length + 1);
  expect([long, later].map(({ text }) => text.includes('"p0"'))).toEqual([false, false]);
  expect(await history.items('/stats/times')).toMatchObject([{ count: 10, bestMs: 7000 }]);
});

test('a ranked race moves the ratings of Hashi alone', async () => {
  await Promise.all(['ada', 'ben'].map(signUp));
  await history.store(boardRecord({ ada: null, ben: 9000 }, { ranked: true, listed: true }));
  expect((await history.get('/players/ben')).body.ratings).toMatchObject({
    hashi: { games: 1, rating: expect.closeTo(1662, 0) },
    ghost: { games: 0, rating: 1500 },
  });
  expect(await history.items('/leaderboards/hashi')).toMatchObject([{ id: 'ben' }, { id: 'ada' }]);
});

test('the daily board is told in minutes, the fewest first, and one given up counts nowhere', async () => {
  const daily = (times, date = '2026-03-01') =>
    boardRecord(times, { daily: date, at: `${date}T12:00:00.000Z` });
  await history.store([
    daily({ ada: 50_000 }, '2026-02-26'),
    daily({ ada: null }, '2026-02-27'),
    daily({ ada: 70_000 }, '2026-02-28'),
    ...[{ ada: null }, { ben: 600_000 }, { cat: 61_000 }, { dan: 119_000 }].map((one) =>
      daily(one),
    ),
  ]);
  const { body } = await history.http
    .get('/internal/daily?kind=hashi&date=2026-03-01&player=ada')
    .set(bearer(await history.tokens.forService()));
  expect(body).toEqual({
    streakBefore: 1,
    met: false,
    counted: false,
    results: [
      { outcome: 'solved', points: 2, count: 2 },
      { outcome: 'solved', points: 10, count: 1 },
    ],
  });
  expect(await history.items('/stats/times?player=ada', 'ada')).toMatchObject([
    { count: 2, averageMs: 60_000 },
  ]);
  expect(await history.items('/stats/times')).toEqual([]);
});
