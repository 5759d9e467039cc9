import { bearer } from '@reverse-hangman/shared/node/testing/kit';
import { rebuildStatistics } from '../service';
import { boardRecord } from '../testing/boards';
import { migrations } from '../testing/database';
import { record, round, startHistory } from '../testing/history';

let history;
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

test('a misspelt filter is refused by its name', async () => {
  const lists = ['words', 'letters', 'first-letters', 'outcomes', 'times', 'summary'];
  for (const path of [
    ...lists.map((list) => `/stats/${list}?`),
    '/stats/record?player=ada&',
    '/history?',
    '/history/export?',
    '/leaderboards/ghost?',
    '/players/ada/ratings/ghost?',
  ]) {
    const { status, body } = await history.get(`${path}levl=expert`);
    expect([path, status, body.detail]).toEqual([path, 400, expect.stringMatching(/^levl: /)]);
  }
});

const guessing = (word, letters, fields) =>
  round(word, {
    guesses: [...letters].map((letter) => ({
      letter,
      hit: word.includes(letter),
      playerId: 'ben',
    })),
    ...fields,
  });

test('outcomes say how many a tiebreak settled, also of rounds that do not say so', async () => {
  const tied = 'clabdefghijmnpqrsto';
  const rounds = [
    guessing('clock', tied, { tiebreak: true }),
    guessing('clock', tied),
    guessing('clock', tied, { outcome: 'hanged' }),
    guessing('clock', 'cabdefghijmnpqrstuo'),
    guessing('clock', 'clo', { outcome: 'hanged' }),
  ];
  await history.store(record({ rounds }), record({ rounds, dictionary: 'list-of-mine' }));
  expect(await history.items('/stats/outcomes?player=ben', 'ben')).toEqual([
    { outcome: 'sweep', count: 6, tiebreaks: 4 },
    { outcome: 'hanged', count: 4, tiebreaks: 2 },
  ]);
});

test('a slur that was stored as listable is in no public list', async () => {
  await history.store(record({ listed: true, rounds: [round('gipsy'), round('clock')] }));
  expect(await history.items('/stats/words')).toMatchObject([{ word: 'clock' }]);
  expect((await history.get('/history/export?rows=rounds')).text).not.toContain('gipsy');
});

test('a time that cannot be true is no best time and no daily result', async () => {
  const daily = { daily: '2026-03-01' };
  await history.store([
    boardRecord({ ada: -3_599_668 }, { id: 'back', listed: true }),
    ...[700, 9000].map((timeMs) => boardRecord({ ada: timeMs })),
    ...[-60_001, 700, 61_000].map((timeMs) => boardRecord({ ben: timeMs }, daily)),
    boardRecord({ cat: 5000 }, { ...daily, solves: [], tooFast: true }),
  ]);
  for (const query of ['', 'player=ada', 'from=2026-03-01T12:00:00Z&to=2026-03-01T12:00:01Z'])
    expect(await history.items(`/stats/times?${query}`, 'ada')).toMatchObject([
      { count: 1, bestMs: 9000 },
    ]);
  expect((await history.items('/history'))[0].board.racers[0].timeMs).toBeNull();
  const { body } = await history.http
    .get('/internal/daily?kind=hashi&date=2026-03-01')
    .set(bearer(await history.tokens.forService()));
  expect(body.results).toEqual([{ outcome: 'solved', points: 2, count: 1 }]);
});

test('a word that climbs between two pages makes no other appear twice', async () => {
  await history.store(
    record({ rounds: ['able', 'baker', 'cedar', 'delta'].map((word) => round(word)) }),
  );
  const { body } = await history.get('/stats/words?limit=2');
  await history.store(record({ rounds: [round('delta')] }));
  expect(await history.items(`/stats/words?cursor=${body.next}`)).toMatchObject([
    { word: 'cedar' },
  ]);
});

test('a range within a day counts each game once, also those of one moment', async () => {
  const start = Date.parse('2026-03-01T12:01:00Z');
  const at = (index) => new Date(start + Math.max(index, 70)).toISOString();
  await history.store(
    Array.from({ length: 600 }, (_, index) => record({ at: at(index), rounds: [round('clock')] })),
  );
  const range = 'from=2026-03-01T12:00:30Z&to=2026-03-01T12:02:00Z';
  for (const query of [range, `${range}&player=ada`]) {
    expect(await history.items(`/stats/words?${query}`, 'ada')).toMatchObject([{ count: 600 }]);
    expect(await history.items(`/stats/summary?${query}`, 'ada')).toMatchObject([{ games: 600 }]);
  }
  const guest = bearer(await history.tokens.forPlayer({ id: 'ada', name: 'Ada', guest: true }));
  const account = await history.http
    .post('/api/v1/accounts')
    .set(guest)
    .send({ name: 'Ada', password: 'long enough' });
  const { body } = await history.http
    .get('/api/v1/accounts/me/data')
    .set(bearer(account.body.token));
  expect([body.games.length, new Set(body.games.map(({ id }) => id)).size]).toEqual([600, 600]);
});

test('a rebuild counts each game once, even if more share a moment than a statement takes values', async () => {
  await history.store(Array.from({ length: 1010 }, () => record({ rounds: [round('clock')] })));
  await rebuildStatistics(history.settings, () => undefined, migrations);
  expect(await history.items('/stats/words')).toMatchObject([{ word: 'clock', count: 1010 }]);
});
