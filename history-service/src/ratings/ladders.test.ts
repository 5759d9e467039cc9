import { dayMs } from '@reverse-hangman/shared/games/daily';
import { accountCalls, password } from '../accounts/testing/calls';
import { rebuildStatistics } from '../service';
import { migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';

let history, time;
const { send } = accountCalls(() => history);
beforeEach(async () => {
  time = Date.parse('2026-03-01T13:00:00Z');
  history = await startHistory(undefined, { now: () => time });
});
afterEach(() => history.close());

async function signUp(name, fields) {
  const { body } = await send('post', '/accounts', null, { name, password, ...fields }).expect(201);
  return body.player.id;
}

function beats(winner, loser, { days, ...fields } = {}) {
  const game = record({ players: [loser, winner], ranked: true, listed: true, ...fields });
  Object.assign(game.summary, { opponent: 'online', days });
  return game;
}

const ratingsOf = async (id) => (await history.get(`/players/${id}`)).body.ratings;
const gamesOf = async (id) =>
  Object.fromEntries(Object.entries(await ratingsOf(id)).map(([kind, one]) => [kind, one.games]));
const namesOn = async (path) =>
  (await history.items(`/leaderboards/${path}`)).map(({ name }) => name);

test('slow games of any kind move the slow rating, once each, and no other', async () => {
  const [ada, ben] = [await signUp('Ada'), await signUp('Ben')];
  const games = [
    beats(ada, ben, { days: 3 }),
    beats(ben, ada, { kind: 'ghost' }),
    beats(ada, ben, { days: 14, kind: 'ghost' }),
    beats(ada, ben, { days: 3, ranked: false }),
    beats(ada, ben, { days: 3, result: { winners: [], reason: 'called-off' } }),
  ];
  await Promise.all([1, 2, 3].map(() => history.deliver(games)));
  await rebuildStatistics(history.settings, () => undefined, migrations);

  expect(await gamesOf(ada)).toEqual({
    'reverse-hangman': 0,
    ghost: 1,
    hashi: 0,
    slow: 2,
    solo: 0,
  });
  const [second, first] = await history.items(`/players/${ada}/ratings/slow`);
  expect([first, second]).toMatchObject([
    { gameId: games[0].summary.id, before: 1500, rating: expect.closeTo(1662.31) },
    { gameId: games[2].summary.id, before: expect.closeTo(1662.31) },
  ]);
  expect([await namesOn('slow'), await namesOn('ghost')]).toEqual([
    ['Ada', 'Ben'],
    ['Ben', 'Ada'],
  ]);
});

test('a finished game keeps its days, in lists and exports too', async () => {
  await history.store(beats('ada', 'ben', { id: 'b', days: 3 }), beats('ada', 'ben', { id: 'a' }));
  const listed = await history.items('/history?opponent=online&ranked=true');
  expect(listed.map(({ days }) => days)).toEqual([3, undefined]);
  expect((await history.get('/history/b')).body.days).toBe(3);
  expect((await history.get('/history/export?format=csv')).text).toMatch(
    /,days\r\nb,.*,3\r\na,.*,\r\n$/,
  );
});

test('five players are all on the slow ladder after four games', async () => {
  const ids = [];
  for (const name of ['Ada', 'Ben', 'Cat', 'Dan', 'Eve']) ids.push(await signUp(name));
  await history.store(ids.slice(1).map((id) => beats(ids[0], id, { days: 1 })));
  expect(await namesOn('slow')).toEqual(['Ada', 'Eve', 'Dan', 'Cat', 'Ben']);
});

test('a week without a game unsettles the slow rating as a day does a live one', async () => {
  const [ada, ben] = [await signUp('Ada'), await signUp('Ben')];
  await history.store(beats(ada, ben), beats(ada, ben, { days: 3 }));
  time += 11 * dayMs;
  const afterTenDays = (await ratingsOf(ada))['reverse-hangman'].deviation;
  time += 60 * dayMs;
  expect(afterTenDays).toBeGreaterThan(292);
  expect((await ratingsOf(ada)).slow.deviation).toBeCloseTo(afterTenDays, 6);
});

test.each([
  ['reverse-hangman', undefined],
  ['slow', 3],
])('on the ladder %s, a person wins nothing from a bot', async (ladder, days) => {
  const ada = await signUp('Ada');
  const [robo, tin] = [await signUp('Robo', { bot: true }), await signUp('Tin', { bot: true })];
  const { body } = await history.deliver([beats(ada, robo, { days }), beats(robo, ada, { days })]);
  expect(body.ratingChanges.map(({ playerId }) => playerId)).toEqual([robo, robo]);
  expect((await ratingsOf(ada))[ladder]).toMatchObject({ rating: 1500, games: 0 });

  await history.store(beats(tin, robo, { days }));
  expect(await namesOn(ladder)).toEqual([]);
  expect(await history.items(`/leaderboards/${ladder}?bots=true`)).toMatchObject([
    { rank: 1, name: 'Tin', bot: true, games: 1 },
    { rank: 2, name: 'Robo', bot: true, games: 3 },
  ]);
});

test.each(['fast', 'slow?bots=maybe'])('there is no leaderboard %s', async (path) => {
  expect((await history.get(`/leaderboards/${path}`)).status).toBe(400);
});
