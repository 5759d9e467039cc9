import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { bearer, eventually } from '@reverse-hangman/shared/node/testing/kit';
import { openDatabase } from '../database/open';
import { createWriter } from '../database/writer';
import { boardRecord } from '../testing/boards';
import { emptyDatabase, migrations } from '../testing/database';
import { record, round, startHistory } from '../testing/history';

const lastMoment = Date.parse('2026-03-02T00:59:59.999Z');
let history, time;
const start = (settings) => startHistory(settings, { now: () => time });
beforeEach(async () => {
  time = lastMoment;
  history = await start();
});
afterEach(() => history.close());

/** A null outcome is a resignation. */
function daily(player, date, outcome = 'sweep', points = 1) {
  const guesses = [{ letter: 'z', hit: false, playerId: player }];
  const game = record({
    id: `${player}-${date}`,
    at: `${date}T12:00:00.000Z`,
    players: [player],
    rounds: outcome
      ? [round('clock', { wordmasterId: null, guesserId: player, guesses, outcome, points })]
      : [],
  });
  game.summary.seats.unshift({ players: [], computer: 'expert' });
  Object.assign(game.summary, { opponent: 'none', daily: date });
  return game;
}

const standing = async (query, dictionary = 'en') =>
  (
    await history.http
      .get(`/internal/daily?kind=reverse-hangman&dictionary=${dictionary}&${query}`)
      .set(bearer(await history.tokens.forService()))
  ).body;

test('until an hour after its day, a challenge is for its player alone and in no statistics', async () => {
  await history.store(daily('ada', '2026-03-01'));
  const sights = async () => [
    ...(await Promise.all(
      ['ada', 'ben', undefined].map(
        async (as) => (await history.get('/history/ada-2026-03-01', as)).status,
      ),
    )),
    (await history.items('/stats/letters')).length,
    (await history.items('/stats/summary')).length,
    (await history.get('/stats/record?player=ada', 'ada')).body.games,
  ];
  expect(await sights()).toEqual([200, 403, 403, 0, 0, 0]);
  expect((await history.get('/history/ada-2026-03-01')).body).toMatchObject({
    code: 'forbidden',
    reason: 'daily-withheld',
    detail: expect.stringMatching(/daily word.*01:00 UTC/),
  });
  expect(await history.items('/history', 'ada')).toHaveLength(1);

  time++;
  await eventually(async () => expect(await sights()).toEqual([200, 200, 200, 1, 1, 1]));
});

test('another service reads a game as a stranger does', async () => {
  await history.store(daily('ada', '2026-03-01'));
  const path = '/internal/history/ada-2026-03-01';
  const token = bearer(await history.tokens.forService());
  await history.http.get(path).set(token).expect(403);

  time++;
  const { opening, moves, ...body } = (await history.get('/history/ada-2026-03-01')).body;
  await history.http.get(path).set(token).expect(200, body);
  await history.http.get(path).expect(401);
});

test('it counts once when its day ends while the server is down, and when it arrives late', async () => {
  await history.store(daily('ada', '2026-03-01'));
  await history.close();
  time++;
  history = await start(history.settings);
  await history.store(daily('ben', '2026-03-01'));

  await eventually(async () =>
    expect(await history.items('/stats/summary')).toEqual([
      { date: '2026-03-01', games: 2, players: 2 },
    ]),
  );
  expect((await standing('date=2026-03-01')).results).toEqual([
    { outcome: 'sweep', points: 1, count: 2 },
  ]);
});

test('the standing has the results, the best first, and a streak that a resignation breaks', async () => {
  await history.store(
    ...['2026-02-25', '2026-02-27', '2026-02-28'].map((date) => daily('ada', date)),
    daily('ada', '2026-02-26', null),
    daily('ada', '2026-03-01', 'hanged', 0),
    daily('ben', '2026-03-01', 'royal-sweep', 10),
    daily('cat', '2026-03-01', 'hanged', 0),
    daily('dan', '2026-03-01', null),
  );
  const results = [
    { outcome: 'royal-sweep', points: 10, count: 1 },
    { outcome: 'hanged', points: 0, count: 2 },
  ];
  expect(await standing('date=2026-03-01&player=ada')).toEqual({
    streakBefore: 2,
    met: true,
    counted: true,
    results,
  });
  expect(await standing('date=2026-03-01&player=dan')).toEqual({
    streakBefore: 0,
    met: false,
    counted: false,
    results,
  });
  expect(await standing('date=2026-03-02&player=ada')).toEqual({
    streakBefore: 3,
    met: false,
    counted: false,
    results: [],
  });
  expect((await standing('date=today')).detail).toMatch(/^date: /);
  await history.http.get('/internal/daily?kind=reverse-hangman&date=2026-03-01').expect(401);
});

test('each language has results of its own, and a day in any keeps the streak', async () => {
  const inGerman = (game) => ({ ...game, dictionary: 'de' });
  await history.store(
    daily('ada', '2026-02-27'),
    inGerman(daily('ada', '2026-02-28')),
    inGerman(daily('ada', '2026-03-01', 'hanged', 0)),
    daily('ben', '2026-03-01'),
  );
  const asked = 'date=2026-03-01&player=ada';
  const streak = { streakBefore: 2, met: true };
  expect(await standing(asked)).toEqual({
    ...streak,
    counted: false,
    results: [{ outcome: 'sweep', points: 1, count: 1 }],
  });
  expect(await standing(asked, 'de')).toEqual({
    ...streak,
    counted: true,
    results: [{ outcome: 'hanged', points: 0, count: 1 }],
  });
});

test('a board from the archive is kept with its time, and sets no best time', async () => {
  const board = (daily, timeMs) => {
    const game = boardRecord({ ada: timeMs }, { id: daily, daily });
    game.summary.startedAt = '2026-03-01T11:00:00.000Z';
    return game;
  };
  await history.store(board('2026-02-20', 30_000), board('2026-03-01', 90_000));
  time++;
  await eventually(async () =>
    expect(await history.items('/stats/times?player=ada', 'ada')).toMatchObject([
      { count: 1, bestMs: 90_000 },
    ]),
  );
  const { body } = await history.http
    .post('/internal/daily/tries')
    .set(bearer(await history.tokens.forService()))
    .send({ kind: 'hashi', first: '2026-02-01', last: '2026-02-28', players: ['ada', 'ben'] });
  expect(body).toMatchObject([
    { playerId: 'ada', date: '2026-02-20', result: { timeMs: 30_000, late: true } },
  ]);
});

test('results from before there were languages are those of English', async () => {
  const settings = await emptyDatabase();
  const older = join(settings.DATA_DIR, 'migrations');
  cpSync(migrations, older, {
    recursive: true,
    filter: (path) => !/migrations.\w+.2027/.test(path),
  });
  const database = await openDatabase(settings, older);
  await database.$executeRaw`INSERT INTO DailyResult VALUES
    ('reverse-hangman', '2026-03-01', 'sweep', 1, 4), ('hashi', '2026-03-01', 'solved', 2, 3)`;
  await database.$disconnect();

  const migrated = await openDatabase(settings, migrations);
  expect(await migrated.dailyResult.findMany({ orderBy: { count: 'asc' } })).toMatchObject([
    { kind: 'hashi', dictionary: '', points: 2, count: 3 },
    { kind: 'reverse-hangman', dictionary: 'en', points: 1, count: 4 },
  ]);
  await migrated.$disconnect();
});

test('a challenge that is finished once its word is out mends no streak', async () => {
  const late = daily('ada', '2026-02-28');
  late.summary.finishedAt = '2026-03-01T01:00:00.000Z';
  await history.store(late);
  expect(await standing('date=2026-03-01&player=ada')).toMatchObject({ streakBefore: 0 });
  expect((await standing('date=2026-02-28')).results).toEqual([]);
});

test('a challenge that is finished within the hour after midnight counts for its day', async () => {
  const late = daily('ada', '2026-02-28');
  late.summary.finishedAt = '2026-03-01T00:01:00.000Z';
  await history.store(late);
  expect(await standing('date=2026-03-01&player=ada')).toMatchObject({ streakBefore: 1 });
  expect((await standing('date=2026-02-28')).results).toMatchObject([{ count: 1 }]);
});

test('the statistics answer when a challenge falls due during a rebuild', async () => {
  await history.store(daily('ada', '2026-03-01'));
  const database = await openDatabase(history.settings, migrations);
  await createWriter(database)(async () => {
    time += 2 * 3_600_000;
    expect(await history.items('/stats/summary')).toEqual([]);
  });
  await database.$disconnect();
  await eventually(async () => expect(await history.items('/stats/summary')).toHaveLength(1));
});
