import { bearer } from '@reverse-hangman/shared/node/testing/kit';
import { record, startHistory } from '../testing/history';

let history;
beforeEach(async () => (history = await startHistory()));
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
  expect(await ratingOf('ada')).toEqual({ ...(await ratingOf('cat')), games: 3 });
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
