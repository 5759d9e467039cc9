import { readdirSync } from 'node:fs';
import { openDatabase } from '../database/open';
import { createWriter } from '../database/writer';
import { migrations, provider } from '../testing/database';
import { record, round, startHistory } from '../testing/history';

let history;
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

const lists = [
  '/history',
  ...['words', 'first-letters', 'letters', 'outcomes', 'summary'].map((name) => `/stats/${name}`),
];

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
  const replay = { opening: { phase: 'choosing', round: 1 }, moves };
  const game = record({ at, replay });
  await history.store(game);
  await history.close();
  history = await startHistory(history.settings);

  expect((await history.get(`/history/${game.summary.id}`)).body).toEqual({
    ...game.summary,
    ...replay,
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
  'opponent=robot',
  'level=trivial',
  'ranked=maybe',
  "player=' OR 1=1",
  'from=2026-03-02&to=2026-03-01',
  'player=ada&player=ben',
])('%s gets a 400 that names it', async (filter) => {
  for (const route of lists) {
    const { status, body } = await history.get(`${route}?${filter}`);
    expect([status, body.detail.split(':')[0]]).toEqual([400, filter.split('=')[0]]);
  }
});

test('a cursor is refused by every list but its own', async () => {
  await history.store(
    record({ listed: true, rounds: [round('clock')] }),
    record({
      listed: true,
      at: '2026-03-02T00:00:00Z',
      rounds: [round('hazy', { firstLetter: 'q', outcome: 'hanged' })],
    }),
  );
  const paths = [...lists.map((list) => `${list}?`), '/stats/words?sort=hardest&'];
  for (const own of paths) {
    const { next } = (await history.get(`${own}limit=1`)).body;
    for (const path of paths) {
      const { body } = await history.get(`${path}cursor=${next}`);
      expect(body.detail?.split(':')[0] ?? body.items.length).toBe(path === own ? 1 : 'cursor');
    }
  }
});

test('an answer that has not changed is a 304, for a page on any site too', async () => {
  await history.store(record({ id: 'one', listed: true }));
  const ask = (path, tag = '"none"') =>
    fetch(`${history.url}/api/v1${path}`, { headers: { 'If-None-Match': tag } });
  const tags = new Map();
  for (const path of [...lists, '/stats/record?player=ada', '/history/one']) {
    const { headers } = await ask(path);
    expect(headers.get('Access-Control-Expose-Headers')).toContain('ETag');
    expect((await ask(path, headers.get('ETag'))).status).toBe(304);
    tags.set(path, headers.get('ETag'));
  }
  await history.store(record({ listed: true, rounds: [round('clock')] }));
  for (const [path, tag] of tags)
    expect((await ask(path, tag)).status).toBe(path === '/history/one' ? 304 : 200);
});

test('a batch that fails half way leaves nothing, not even in the totals', async () => {
  const database = await openDatabase(history.settings, migrations);
  const good = record({ listed: true, rounds: [round('clock')] });
  await database.$executeRaw`ALTER TABLE Rating RENAME TO Gone`;
  expect((await history.deliver([good, record({ ranked: true })])).status).toBe(500);
  await database.$executeRaw`ALTER TABLE Gone RENAME TO Rating`;
  await database.$disconnect();
  for (const list of lists) expect(await history.items(list)).toEqual([]);

  await history.store(record({ rounds: [round('hazy'), round('hazy')] }), good);
  expect(await history.items('/stats/words')).toMatchObject([
    { word: 'hazy', count: 2 },
    { word: 'clock', count: 1 },
  ]);
});

// A second server on a SQLite file is refused.
const onMysql = provider === 'mysql' ? test : test.skip;

onMysql('two servers on one database count each game once', async () => {
  const other = await startHistory(history.settings);
  const games = Array.from({ length: 12 }, (_, index) =>
    record({ rounds: [round(`word${index % 6}`)] }),
  );
  const offer = async (server, order) => {
    for (const game of order) await server.deliver(game);
  };
  await Promise.all([offer(history, games), offer(other, games.toReversed())]);
  for (const server of [history, other]) {
    expect((await server.items('/stats/words')).map(({ count }) => count)).toEqual(
      Array(6).fill(2),
    );
  }
  await other.close();
});

test('while another process holds the write lock, games are put off and figures still read', async () => {
  const database = await openDatabase(history.settings, migrations);
  const game = record({ rounds: [round('clock')] });
  await createWriter(database)(async () => {
    expect((await history.deliver(game)).body.code).toBe('service-unavailable');
    expect(await history.items('/stats/words')).toEqual([]);
  });
  await database.$disconnect();
  await history.store(game);
});

test.each(['/history', '/history/export'])(
  '%s says that it cannot filter by dictionary',
  async (path) => {
    expect((await history.get(`${path}?dictionary=en`)).body.detail).toMatch(/^dictionary: /);
  },
);

test('a game keeps the name that a guest had in it, and each name is stored once', async () => {
  const as = (name, id) => {
    const game = record({ id, players: ['dee'] });
    game.summary.seats[0].players[0].name = name;
    return game;
  };
  await history.store(as('Dee', 'a'), [as('Dee Smith', 'b'), as('Dee', 'c'), as('dee', 'd')]);
  const games = await history.items('/history?player=dee', 'dee');
  expect(games.map(({ seats }) => seats[0].players[0].name)).toEqual([
    'dee',
    'Dee',
    'Dee Smith',
    'Dee',
  ]);
  const database = await openDatabase(history.settings, migrations);
  expect(await database.guest.count()).toBe(3);
  await database.$disconnect();
});
