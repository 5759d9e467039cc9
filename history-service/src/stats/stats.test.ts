import { record, round, startHistory } from '../testing/history';

let history;
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

const words = async (query, as) =>
  (await history.items(`/stats/words?${query}`, as)).map((item) => item.word);

test('words come most used first, or hardest first, a page at a time', async () => {
  await history.store(
    record({ rounds: [round('clock', { points: 10 }), round('hazy', { points: 0 })] }),
    record({
      rounds: [
        round('clock', { points: 1 }),
        round('clock', { points: 0 }),
        round('apple', { points: 3 }),
      ],
    }),
  );
  expect(await history.items('/stats/words')).toEqual([
    { word: 'clock', count: 3, averagePoints: 11 / 3 },
    { word: 'apple', count: 1, averagePoints: 3 },
    { word: 'hazy', count: 1, averagePoints: 0 },
  ]);
  const { body } = await history.get('/stats/words?sort=hardest&limit=2');
  expect(body.items.map((item) => item.word)).toEqual(['hazy', 'apple']);
  expect(await words(`sort=hardest&limit=2&cursor=${body.next}`)).toEqual(['clock']);
});

test('words and letters that differ by an accent are counted apart', async () => {
  const spellings = ['ete', 'schon', 'schön', 'strasse', 'straße', 'été'];
  await history.store(
    record({ rounds: spellings.map((word) => round(word, { firstLetter: word[0] })) }),
  );
  expect(await words('')).toEqual(spellings);
  expect(await history.items('/stats/first-letters')).toEqual([
    { letter: 's', count: 4 },
    { letter: 'e', count: 1 },
    { letter: 'é', count: 1 },
  ]);
});

test('counts what people chose, not what the computer did', async () => {
  await history.store(
    record({
      rounds: [
        round('mine', { guesserId: null, firstLetter: 'q' }),
        round('its', { wordmasterId: null, firstLetter: 'x' }),
      ],
    }),
  );
  expect(await words('')).toEqual(['mine']);
  expect(await history.items('/stats/first-letters')).toEqual([{ letter: 'x', count: 1 }]);
});

test('filters by kind, dictionary and time', async () => {
  await history.store(
    record({ rounds: [round('clock')] }),
    record({ rounds: [round('uhren')], dictionary: 'de', at: '2026-05-01T00:00:00Z' }),
  );
  expect(await words('dictionary=de')).toEqual(['uhren']);
  expect(await words('to=2026-04-30')).toEqual(['clock']);
  expect(await words('kind=odds-and-evens')).toEqual([]);
});

test("nobody else sees a player's favourite words, and offensive ones are in no public list", async () => {
  await history.store(
    record({
      listed: true,
      rounds: [
        round('clock'),
        round('rude', { listable: false }),
        round('other', { wordmasterId: 'ben' }),
      ],
    }),
  );
  expect(await words('')).toEqual(['clock', 'other']);
  expect(await words('player=ada', 'ada')).toEqual(['clock', 'rude']);
  for (const as of ['ben', undefined])
    expect((await history.get('/stats/words?player=ada', as)).body.code).toBe('forbidden');
});

test('a private game counts in the totals, but under a player filter only for that player', async () => {
  await history.store(
    record({ rounds: [round('clock')] }),
    record({ listed: true, rounds: [round('clock')] }),
  );
  const count = async (query, as) =>
    (await history.items(`/stats/first-letters?${query}`, as))[0].count;
  expect([
    await count(''),
    await count('player=ben', 'ben'),
    await count('player=ben', 'ada'),
  ]).toEqual([2, 2, 1]);
});

test('any site may read the statistics', async () => {
  await history.http
    .get('/api/v1/stats/words')
    .expect(200)
    .expect('Access-Control-Allow-Origin', '*');
  await history.http
    .options('/api/v1/history')
    .expect(204)
    .expect('Access-Control-Allow-Headers', /Authorization/);
});

test('part of a day counts each of its players once, in whatever order their games arrive', async () => {
  const played = (time, ...players) => record({ at: `2026-03-01T${time}:00.000Z`, players });
  await history.store(
    played('12:01', 'ada', 'ben'),
    played('18:00', 'ben', 'dan'),
    played('08:00', 'ada', 'cat'),
    played('12:03', 'eve', 'cat'),
  );
  const playersFor = async (range) =>
    (await history.items(`/stats/summary?${range}`)).map(({ players }) => players);

  expect(await playersFor('to=2026-03-01T11:59:59.999Z')).toEqual([2]);
  expect(await playersFor('to=2026-03-01T12:02:00Z')).toEqual([3]);
  expect(await playersFor('from=2026-03-01T12:00:30Z')).toEqual([5]);
  expect(await playersFor('from=2026-03-01T12:02:00Z')).toEqual([4]);
  expect(await playersFor('from=2026-03-01T12:05:00Z')).toEqual([2]);
  expect(await playersFor('from=2026-03-01T09:00:00Z&to=2026-03-01T13:00:00Z')).toEqual([4]);
});
