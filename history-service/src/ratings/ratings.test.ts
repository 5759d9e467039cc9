import { dayMs } from '@reverse-hangman/shared/games/daily';
import { bearer, eventually } from '@reverse-hangman/shared/node/testing/kit';
import { record, startHistory } from '../testing/history';

let history, time;
beforeEach(async () => {
  time = Date.parse('2026-03-01T13:00:00Z');
  history = await startHistory(undefined, { now: () => time });
});
afterEach(() => history.close());

const signUp = (...ids) =>
  Promise.all(
    ids.map(async (id) =>
      history.http
        .post('/api/v1/accounts')
        .set(bearer(await history.tokens.forPlayer({ id, name: id, guest: true })))
        .send({ name: id, password: 'long enough' })
        .expect(201),
    ),
  );
const ratingOf = async (id) =>
  (await history.get(`/players/${id}`)).body.ratings['reverse-hangman'];
const beats = (winner, loser) => record({ players: [loser, winner], ranked: true });

test('a result moves both ratings exactly once, however often it is delivered', async () => {
  await signUp('ada', 'ben');
  await history.store(record());
  expect(await ratingOf('ada')).toEqual({
    rating: 1500,
    deviation: 350,
    games: 0,
    provisional: true,
  });

  const game = beats('ben', 'ada');
  await Promise.all([1, 2, 3].map(() => history.deliver(game)));
  await history.deliver(game);

  expect([await ratingOf('ben'), await ratingOf('ada')]).toEqual(
    [1662.31, 1337.69].map((rating) => ({
      rating: expect.closeTo(rating),
      deviation: expect.closeTo(290.32),
      games: 1,
      provisional: true,
    })),
  );
  expect((await history.get(`/history/${game.summary.id}`)).body.ratingChanges).toHaveLength(2);
});

test('a delivery is answered with the changes of ratings, also when it is repeated', async () => {
  await signUp('ada', 'ben');
  const games = [beats('ben', 'ada'), record()];
  const [first, again] = [await history.deliver(games), await history.deliver(games)];
  const { ratingChanges } = (await history.get(`/history/${games[0].summary.id}`)).body;
  expect(ratingChanges).toHaveLength(2);
  expect([first.body, again.body]).toEqual([
    { stored: 2, ratingChanges },
    { stored: 0, ratingChanges },
  ]);
});

test('a draw between equals moves only the deviation', async () => {
  await signUp('ada', 'ben');
  await history.store(record({ ranked: true, result: { winners: [], reason: 'draw' } }));
  expect(await ratingOf('ada')).toMatchObject({ rating: 1500, deviation: expect.closeTo(290.32) });
});

test('results that arrive at once each build on the one before', async () => {
  await signUp('ada', 'ben');
  await history.store(beats('ada', 'ben'));
  await Promise.all(
    [beats('ada', 'ben'), beats('ben', 'ada'), beats('ada', 'ben'), beats('ben', 'ada')].map(
      (game) => history.store(game),
    ),
  );

  const changes = (await history.items('/players/ada/ratings/reverse-hangman')).reverse();
  expect(changes.map(({ before }) => before)).toEqual([
    1500,
    ...changes.slice(0, -1).map(({ rating }) => rating),
  ]);
  expect(await ratingOf('ada')).toMatchObject({ games: 5, rating: changes.at(-1).rating });
});

test('a batch is rated in its order, just as its games would be one by one', async () => {
  await signUp('ada', 'ben', 'cat', 'dan');
  const series = (one, other) => [beats(one, other), beats(one, other), beats(other, one)];
  await history.store(series('ada', 'ben'), ...series('cat', 'dan'));
  // Prisma reads a stored rating to 16 digits.
  const { rating, deviation } = await ratingOf('cat');
  expect(await ratingOf('ada')).toEqual({
    rating: expect.closeTo(rating, 9),
    deviation: expect.closeTo(deviation, 9),
    provisional: true,
    games: 3,
  });
});

test('the leaderboard ranks settled ratings before provisional ones', async () => {
  await signUp('ada', 'ben', 'lucky', 'unlucky', 'idle');
  for (let games = 0; games < 8; games++)
    await history.store(beats('ada', 'ben'), beats('ben', 'ada'));
  await history.store(beats('lucky', 'unlucky'));

  const { body } = await history.get('/leaderboards/reverse-hangman?limit=3');
  const all = [
    ...body.items,
    ...(await history.items(`/leaderboards/reverse-hangman?cursor=${body.next}`)),
  ];
  expect(all.map(({ rank, name, provisional }) => [rank, name, provisional])).toEqual([
    [1, 'ben', false],
    [2, 'ada', false],
    [3, 'lucky', true],
    [4, 'unlucky', true],
  ]);
  expect((await history.get('/leaderboards/chess')).body.detail).toMatch(/^kind: /);
});

test('equal ratings share a rank, across pages too', async () => {
  await signUp('ada', 'ben', 'cat', 'dan', 'eve', 'fay');
  await history.store(beats('ada', 'dan'), beats('ben', 'eve'), beats('cat', 'fay'));
  const entries = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await history.get(`/leaderboards/reverse-hangman?limit=2${cursor}`);
    entries.push(...body.items.map(({ rank, id }) => `${rank}${id}`));
    cursor = body.next && `&cursor=${body.next}`;
  }
  expect(entries).toEqual(['1ada', '1ben', '1cat', '4dan', '4eve', '4fay']);
});

test('a rating grows less certain while its player is away', async () => {
  await signUp('ada', 'ben', 'lucky', 'unlucky');
  for (let games = 0; games < 8; games++)
    await history.store([beats('ada', 'ben'), beats('ben', 'ada')]);
  await history.store(beats('lucky', 'unlucky'));
  const fresh = await ratingOf('ben');
  time += dayMs;
  expect(await ratingOf('ben')).toEqual({ ...fresh, provisional: false });

  time += 100 * dayMs;
  const deviation = expect.closeTo(Math.hypot(fresh.deviation, 10 * 0.06 * 173.7178), 0);
  expect(await ratingOf('ben')).toEqual({ ...fresh, deviation, provisional: true });
  await eventually(async () =>
    expect(await history.items('/leaderboards/reverse-hangman?limit=2')).toMatchObject([
      { id: 'lucky' },
      { id: 'ben', deviation, provisional: true },
    ]),
  );

  await history.store(record({ ranked: true, at: new Date(time).toISOString() }));
  const [last, , lastWinBefore] = await history.items(
    '/players/ben/ratings/reverse-hangman?limit=3',
  );
  expect(last.deviation).toBeGreaterThan(lastWinBefore.deviation + 20);

  time += 10_000 * dayMs;
  expect((await ratingOf('ben')).deviation).toBe(350);
});

test.each([
  ['is called off', { result: { winners: [], reason: 'called-off', calledOffBy: [1] } }],
  ['was won faster than any person can', { tooFast: true }],
  ['was against an account that is gone', { players: ['gone', 'ada'] }],
])('a game that %s moves no rating', async (_, fields) => {
  await signUp('ada', 'ben');
  await history.store(record({ ranked: true, ...fields }));
  expect(await ratingOf('ada')).toMatchObject({ games: 0, deviation: 350 });
  expect(await history.items('/leaderboards/reverse-hangman')).toEqual([]);
});

test('a game that is called off is no win, draw or loss', async () => {
  const game = record({ result: { winners: [], reason: 'called-off', calledOffBy: [1] } });
  game.summary.opponent = 'online';
  await history.store(game);
  const { body } = await history.get('/stats/record?player=ada', 'ada');
  expect(body).toMatchObject({ games: 1, wins: 0, draws: 0, losses: 0 });
});
