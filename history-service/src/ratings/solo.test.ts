import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { accountCalls, password } from '../accounts/testing/calls';
import { record, startHistory } from '../testing/history';

let history;
const { send } = accountCalls(() => history);
beforeEach(async () => {
  history = await startHistory(undefined, { now: () => Date.parse('2026-03-01T13:00:00Z') });
});
afterEach(() => history.close());

const signUp = async (name) =>
  (await send('post', '/accounts', null, { name, password }).expect(201)).body;

const winners = { win: [0], draw: [], loss: [1] };
function against(level, playerId, result, fields) {
  const game = record({
    players: [playerId],
    result: { winners: winners[result], reason: 'score' },
    ...fields,
  });
  game.summary.opponent = 'computer';
  game.summary.seats.push({ players: [], computer: level });
  return game;
}

const ratingsOf = async (id) => (await history.get(`/players/${id}`)).body.ratings;

test.each([
  ['expert', 'win', 2055],
  ['expert', 'loss', 1469],
  ['easy', 'win', 1548],
  ['easy', 'loss', 1020],
  ['medium', 'draw', 1449],
])('against %s, a first %s gives %i, and moves no ranked rating', async (level, result, rating) => {
  const { id } = (await signUp('Ada')).player;
  const games = [against(level, id, result)];
  const answers = await Promise.all([history.deliver(games), history.deliver(games)]);

  const { solo, ...ranked } = await ratingsOf(id);
  expect([Math.round(solo.rating), solo.games]).toEqual([rating, 1]);
  for (const one of Object.values(ranked)) expect(one).toMatchObject({ rating: 1500, games: 0 });
  expect(answers.flatMap(({ body }) => body.ratingChanges)).toEqual([]);
});

test('Ghost counts, but not Hangman, an own list or a game on one device', async () => {
  const { id } = (await signUp('Ada')).player;
  await history.store(
    against('hard', id, 'win', { kind: 'ghost' }),
    against('hard', id, 'win', { kind: 'hangman' }),
    against('hard', id, 'win', { dictionary: 'list-abc' }),
    record({ players: [id, id] }),
  );
  expect((await ratingsOf(id)).solo.games).toBe(1);
});

test('a Hashi race counts on a new board, but not on one that its player gave', async () => {
  const { id } = (await signUp('Ada')).player;
  const race = (imported, result) => {
    const game = against('expert', id, result, { kind: 'hashi' });
    game.summary.board = {
      width: 7,
      height: 7,
      difficulty: 'easy',
      imported,
      hints: 0,
      racers: [],
    };
    return game;
  };
  await history.store(race(true, 'win'), race(false, 'loss'));
  const { solo } = await ratingsOf(id);
  expect([Math.round(solo.rating), solo.games]).toEqual([1469, 1]);
});

test('the changes name private games, so they are for their player alone', async () => {
  const [ada, ben] = [await signUp('Ada'), await signUp('Ben')];
  await history.store(against('hard', ada.player.id, 'win', { id: 'private' }));
  const path = `/players/${ada.player.id}/ratings/solo`;

  await send('get', path, null).expect(401);
  await send('get', path, ben.token).expect(403);
  const own = [{ gameId: 'private', before: 1500 }];
  expect((await send('get', path, ada.token).expect(200)).body.items).toMatchObject(own);
  const data = await send('get', '/accounts/me/data', ada.token).expect(200);
  expect(data.body.soloRatingChanges).toMatchObject(own);
  await send('get', '/leaderboards/solo', null).expect(400);
});

test('games as a guest count once, from signing up or being taken over', async () => {
  const { signUp: signUpAs, guestToken } = accountCalls(() => history);
  await history.store(against('hard', 'ada', 'win'), against('hard', 'phone', 'win'));
  const { token } = (await signUpAs('Ada', await guestToken('ada')).expect(201)).body;
  await eventually(async () => expect((await ratingsOf('ada')).solo.games).toBe(1));

  await history.store(against('hard', 'ada', 'loss'));
  await send('post', '/accounts/me/guests', token, { token: await guestToken('phone') });
  expect((await ratingsOf('ada')).solo.games).toBe(3);
});
