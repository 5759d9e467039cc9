import { readdirSync } from 'node:fs';
import { record, round, startHistory } from '../testing/history';

let history;
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

const ids = async (path, as) => (await history.items(path, as)).map((game) => game.id);

test('a game comes back with every move, also after a restart, to anyone who has its link', async () => {
  const at = '2026-03-01T12:00:00.123Z';
  const moves = [
    {
      seat: 0,
      playerId: 'ada',
      at,
      move: { type: 'word', word: 'café' },
      changes: { phase: 'guessing', lives: 3 },
    },
    { seat: 1, playerId: null, at, move: { type: 'guess', letter: 'c' }, changes: { lives: 2 } },
  ];
  const game = record({ at, replay: { opening: { phase: 'choosing', round: 1 }, moves } });
  await history.store(game);
  await history.close();
  history = await startHistory(history.settings);

  expect((await history.get(`/history/${game.summary.id}`)).body).toEqual({
    ...game.summary,
    ...game.replay,
    ratingChanges: [],
    view: { phase: 'guessing', round: 1, lives: 2 },
  });
  expect((await history.get('/history/nothing')).body.code).toBe('not-found');
});

test('a game that is delivered again, even several times at once, counts once', async () => {
  const game = record({ rounds: [round('clock')] });
  const answers = await Promise.all([1, 2, 3, 4].map(() => history.deliver(game)));
  answers.push(await history.deliver(game));

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 201]);
  expect(await history.items('/stats/words')).toEqual([
    { word: 'clock', count: 1, averagePoints: 1 },
  ]);
});

test('many games that arrive at once are all stored', async () => {
  await Promise.all(
    Array.from({ length: 30 }, () => history.store(record({ rounds: [round('clock')] }))),
  );
  expect(await ids('/history', 'ada')).toHaveLength(30);
});

test('storing games leaves no files open', async () => {
  const openFiles = () => readdirSync('/dev/fd').length;
  await history.store(record());
  const before = openFiles();
  await history.store(...Array.from({ length: 40 }, () => record()));
  expect(openFiles()).toBeLessThan(before + 10);
});

test('a player cannot report a result', async () => {
  await history.http.post('/internal/games').send(record()).expect(401);
  await history.http.post('/api/v1/games').send(record()).expect(404);
});

test('a private game is listed to its players alone', async () => {
  await history.store(
    record({ id: 'private', players: ['ada', 'ada'], at: '2026-03-02T00:00:00Z' }),
    record({ id: 'public', listed: true }),
  );
  expect(await ids('/history')).toEqual(['public']);
  expect(await ids('/history?player=ada', 'ben')).toEqual(['public']);
  expect(await ids('/history?player=ada', 'ada')).toEqual(['private', 'public']);
  expect(await ids('/history?player=ben', 'ada')).toEqual(['public']);
  expect(await ids('/history?player=ADA', 'ada')).toEqual([]);
});

test('filters by kind and time, where a bare date is its whole day', async () => {
  await history.store(
    record({ id: 'eve', at: '2026-02-28T23:59:59.999Z' }),
    record({ id: 'dawn', at: '2026-03-01T00:00:00.000Z' }),
    record({ id: 'dusk', at: '2026-03-01T23:59:59.999Z', kind: 'odds-and-evens' }),
    record({ id: 'next', at: '2026-03-02T00:00:00.000Z' }),
  );
  expect(await ids('/history?from=2026-03-01&to=2026-03-01', 'ada')).toEqual(['dusk', 'dawn']);
  expect(await ids('/history?to=2026-03-01T01:00:00%2B01:00', 'ada')).toEqual(['dawn', 'eve']);
  expect(await ids('/history?kind=odds-and-evens', 'ada')).toEqual(['dusk']);
  expect(await ids('/history?from=0000-01-01&to=9999-12-31', 'ada')).toHaveLength(4);
});

test('pages through games that ended in the same millisecond, while new ones arrive', async () => {
  await history.store(...['a', 'b', 'c', 'd', 'e'].map((id) => record({ id })));
  const seen = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await history.get(`/history?limit=2${cursor}`, 'ada');
    seen.push(body.items.map((game) => game.id).join(''));
    cursor = body.next && `&cursor=${body.next}`;
    await history.store(record({ at: '2026-04-01T00:00:00Z' }));
  }
  expect(seen).toEqual(['ed', 'cb', 'a']);
});

test.each([
  'limit=0',
  'limit=101',
  'limit=many',
  'cursor=junk',
  'from=yesterday',
  'to=2026-02-30',
  'kind=chess',
  "player=' OR 1=1",
])('%s gets a 400 that names it', async (filter) => {
  for (const route of ['/history', '/stats/words', '/stats/first-letters']) {
    const { status, body } = await history.get(`${route}?${filter}`);
    expect([status, body.detail.split(':')[0]]).toEqual([400, filter.split('=')[0]]);
  }
});
