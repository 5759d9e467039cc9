import { parse } from 'csv-parse/sync';
import { record, round, startHistory } from '../testing/history';

let history;
beforeEach(async () => {
  history = await startHistory(undefined, { now: () => Date.parse('2026-03-05T12:00:00Z') });
});
afterEach(() => history.close());

const download = (query = '') => fetch(`${history.url}/api/v1/stats/rounds?${query}`);
const text = async (query) => (await download(query)).text();
const lines = async (query) => (await text(query)).split('\n').slice(0, -1).map(JSON.parse);

test('a private game gives its rounds, without a name, an id or a time', async () => {
  await history.store(record({ at: '2026-03-01T12:34:56.000Z', rounds: [round('clock')] }));
  const line = {
    date: '2026-03-01',
    kind: 'reverse-hangman',
    dictionary: 'en',
    opponent: 'local',
    level: null,
    ranked: false,
    round: 1,
    word: 'clock',
    wordmaster: 'person',
    guesser: 'person',
    guesses: ['z'],
    hits: [],
    outcome: 'sweep',
    points: 1,
  };
  expect(await lines()).toEqual([line]);
  const [heading, ...rows] = parse(await text('format=csv'));
  expect(heading).toEqual(Object.keys(line));
  expect(rows.map(String)).toEqual([
    '2026-03-01,reverse-hangman,en,local,,false,1,clock,person,person,z,,sweep,1',
  ]);
});

test("a private word keeps its letters and its list's id, and an open daily is left out", async () => {
  const daily = record({ at: '2026-03-05T10:00:00.000Z', rounds: [round('today')] });
  daily.summary.daily = '2026-03-05';
  const rounds = [round('granny', { listable: false })];
  await history.store(record({ dictionary: 'list-abc', rounds }), daily);
  expect(await lines()).toMatchObject([
    { word: null, guesses: null, hits: null, dictionary: 'own-list', outcome: 'sweep' },
  ]);
});

test('each round comes once, also where many end at one moment', async () => {
  const words = Array.from({ length: 450 }, (_, nth) => `word${nth}`);
  const games = Array.from({ length: 150 }, (_, nth) =>
    record({ rounds: words.slice(nth * 3, nth * 3 + 3).map((word) => round(word)) }),
  );
  await history.store(...games);
  expect((await lines()).map(({ word }) => word).sort()).toEqual(words.sort());
});

test('it is filtered by whole days, and neither by a time nor by a player', async () => {
  const on = (day, word) => record({ at: `2026-03-0${day}T23:00:00.000Z`, rounds: [round(word)] });
  await history.store(on(1, 'one'), on(2, 'two'), on(3, 'three'));
  expect(await lines('from=2026-03-02&to=2026-03-02')).toMatchObject([{ word: 'two' }]);
  expect(await lines('kind=ghost')).toEqual([]);
  for (const query of ['from=2026-03-02T10:00:00Z', 'player=ada', 'opponent=ben'])
    expect((await download(query)).status).toBe(400);
});
