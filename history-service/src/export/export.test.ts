import { limitByAddress } from '@reverse-hangman/shared/node/service';
import { parse } from 'csv-parse/sync';
import { record, round, startHistory } from '../testing/history';

let history;
beforeEach(async () => (history = await startHistory(undefined, { rateLimit: limitByAddress })));
afterEach(() => history.close());

async function download(query, as) {
  const token = as && (await history.tokens.forPlayer({ id: as, name: as, guest: true }));
  return fetch(`${history.url}/api/v1/history/export?${query}`, {
    headers: as ? { Authorization: `Bearer ${token}` } : {},
  });
}
const text = async (query, as) => (await download(query, as)).text();
const lines = async (query, as) =>
  (await text(query, as))
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const table = async (query, as) => parse(await text(`format=csv&${query}`, as), { columns: true });

test('the lines are what /history lists to the same caller, under the same filters', async () => {
  await history.store(
    record({ listed: true }),
    record({ listed: true, players: ['ben', 'cat'], at: '2026-04-01T00:00:00.000Z' }),
    record(),
  );
  for (const [query, as, count] of [
    ['', undefined, 2],
    ['', 'ada', 3],
    ['player=ada', 'cat', 1],
    ['from=2026-03-02', 'ada', 1],
  ]) {
    const exported = await lines(query, as);
    expect([exported.length, exported]).toEqual([
      count,
      await history.items(`/history?${query}`, as),
    ]);
  }
  expect(Object.fromEntries((await download('')).headers)).toMatchObject({
    'content-type': 'application/x-ndjson; charset=utf-8',
    'content-disposition': expect.stringMatching(/^attachment; filename="?games.ndjson/),
    'access-control-allow-origin': '*',
  });
});

test('a long export has each game once, under one header', async () => {
  const games = Array.from({ length: 500 }, (_, index) => record({ listed: index % 3 > 0 }));
  await history.store(games);
  expect((await table('', 'ada')).map(({ id }) => id)).toEqual(
    games
      .map(({ summary }) => summary.id)
      .sort()
      .reverse(),
  );
});

test('an export of nothing is a header alone', async () => {
  expect([await text(''), await text('format=csv')]).toEqual([
    '',
    expect.stringMatching(/^id,kind,.*,settings,days\r\n$/),
  ]);
});

test('no cell is a formula, and all other text comes back as it was', async () => {
  const formulas = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '＝1'];
  const plain = ['a,"b"', 'a;=1', 'Zoë 🙂'];
  const games = [...formulas, ...plain].map((name, index) => {
    const game = record({ id: `-${9 - index}`, listed: true, rounds: [round(name)] });
    game.summary.seats[0].players[0] = { id: `player${index}`, name, guest: true };
    return game;
  });
  await history.store(games);

  const cells = [...formulas.map((formula) => `'${formula}`), ...plain];
  const rows = await table('');
  expect(rows.map((row) => row.seat0Names)).toEqual(cells);
  expect(rows[0]).toMatchObject({
    id: "'-9",
    ranked: 'false',
    winners: '1',
    seat1Score: '1',
    settings: '{"rounds":2}',
  });
  expect((await table('rows=rounds')).map((row) => row.word)).toEqual(cells);
  expect(await text('format=csv')).toContain(',"a;=1",');
});

test("rounds name nobody, and keep an unlistable word for the game's players", async () => {
  const guesses = [...'zc'].map((letter) => ({ letter, hit: letter === 'c', playerId: null }));
  await history.store(
    record({
      id: 'one',
      listed: true,
      rounds: [round('clock', { guesses, guesserId: null }), round('rude', { listable: false })],
    }),
  );
  expect(await lines('rows=rounds', 'cat')).toEqual([
    {
      gameId: 'one',
      kind: 'reverse-hangman',
      finishedAt: '2026-03-01T12:00:00.000Z',
      round: 1,
      word: 'clock',
      wordmaster: 'person',
      guesser: 'computer',
      guesses: ['z', 'c'],
      hits: ['c'],
      outcome: 'sweep',
      points: 1,
      dictionary: 'en',
      level: null,
    },
    expect.objectContaining({ round: 2, word: null }),
  ]);
  expect((await lines('rows=rounds&player=ben', 'ben'))[1].word).toBe('rude');
  expect((await download('rows=rounds&player=ada', 'ben')).status).toBe(403);
});

test("rounds end with the dictionary and the level, and keep an upload's id a secret", async () => {
  const game = record({ players: ['ada'], dictionary: 'list-secret', rounds: [round('clock')] });
  game.summary.opponent = 'computer';
  game.summary.seats.push({ players: [], computer: 'hard' });
  await history.store(game);
  expect((await text('format=csv&rows=rounds', 'ada')).split('\r\n')).toEqual([
    'gameId,kind,finishedAt,round,word,wordmaster,guesser,guesses,hits,outcome,points,dictionary,level',
    expect.stringMatching(/,sweep,1,own-list,hard$/),
    '',
  ]);
});

test('seats beyond the usual ones follow the other columns', async () => {
  const players = Array.from({ length: 12 }, (_, seat) => `p${seat}`);
  await history.store(record({ kind: 'ghost', listed: true, players }));
  expect(await text('format=csv&kind=ghost')).toMatch(/,seat3Score,settings,days,seat4Ids,/);
  for (const query of ['', 'kind=ghost'])
    expect(await table(query)).toMatchObject([{ seat4Ids: 'p4', seat11Names: 'p11 🙂' }]);
});

test.each(['format=xml', 'rows=moves', 'from=2026-03-02&to=2026-03-01'])(
  '%s gets a 400 that names it',
  async (query) => {
    const { status, body } = await history.get(`/history/export?${query}`);
    expect([status, body.detail.split(':')[0]]).toEqual([400, query.split('=')[0]]);
  },
);

test('the eleventh export in a minute is refused, and other routes are not', async () => {
  for (let count = 0; count < 10; count++)
    await history.http.get('/api/v1/history/export').expect(200);
  await history.http.get('/api/v1/history/export').expect(429).expect('Retry-After', /^\d+$/);
  await history.http.get('/api/v1/history').expect(200);
});
