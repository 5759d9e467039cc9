import { unpack } from '@reverse-hangman/shared/node/packing';
import { bearer, eventually } from '@reverse-hangman/shared/node/testing/kit';
import { openDatabase } from '../database/open';
import { rebuildStatistics } from '../service';
import { accountCalls, password } from './testing/calls';
import { migrations } from '../testing/database';
import { record, round, startHistory } from '../testing/history';
import { boardSeason, season } from '../testing/season';
import { beginSuccession } from './succession';

let history, ada;
const { send, signUp, works, guestToken, namesIn } = accountCalls(() => history);
const start = (settings) => startHistory(settings, { now: () => Date.parse('2026-03-02T12:00Z') });
beforeEach(async () => {
  history = await start();
  ada = (await signUp('Ada', await guestToken('ada'))).body;
});
afterEach(() => history.close());

const takeOver = (token, as = ada) => send('post', '/accounts/me/guests', as.token, { token });
const read = (path) => send('get', path, ada.token);
const gamesOf = async (id) =>
  (await read(`/history?player=${id}`)).body.items.map((game) => game.id).sort();
const internal = async (path) =>
  (await history.http.get(`/internal${path}`).set(bearer(await history.tokens.forService()))).body;

async function crashAfter(write) {
  await history.close();
  const database = await openDatabase(history.settings, migrations);
  await write(database).finally(() => database.$disconnect());
  history = await start(history.settings);
}

test("an account takes over a guest's games, also one that arrives later, and can ask twice", async () => {
  const guest = await guestToken('cat');
  const replay = { opening: {}, moves: [{ seat: 0, playerId: 'cat', move: {}, changes: {} }] };
  await history.store(record({ id: 'early', players: ['cat', 'ben'], replay }));
  await Promise.all([takeOver(guest).expect(204), takeOver(guest).expect(204)]);
  await takeOver(guest).expect(204);
  await history.store(record({ id: 'late', players: ['cat', 'ben'], replay }));

  expect(await gamesOf('ada')).toEqual(['early', 'late']);
  for (const id of ['early', 'late']) {
    const { seats, moves } = (await history.get(`/history/${id}`)).body;
    expect([seats[0].players, moves[0].playerId]).toEqual([[ada.player], 'ada']);
  }
  expect(await works(guest)).toBe(false);
  expect((await internal('/revocations')).changes).toContainEqual({
    playerId: 'cat',
    becomes: ada.player,
  });
});

test('only a guest who is still there can be taken over, and only by an account', async () => {
  const ben = (await signUp('Ben', await guestToken('ben'))).body;
  const cat = await guestToken('cat');
  await takeOver(cat, { token: await guestToken('dan') }).expect(403);
  await takeOver(cat, ben).expect(204);
  for (const token of [cat, ben.token, await guestToken('ben'), 'nonsense'])
    await takeOver(token).expect(403);
  expect(await works(ben.token)).toBe(true);
});

test('a game in which both played counts once, and the guest in it becomes anonymous', async () => {
  await history.store(record({ id: 'early', players: ['ada', 'cat'] }));
  await takeOver(await guestToken('cat')).expect(204);
  await history.store(record({ id: 'late', players: ['cat', 'ada'] }));

  expect([await namesIn('early'), await namesIn('late')]).toEqual([
    ['Ada', 'Anonymous'],
    ['Anonymous', 'Ada'],
  ]);
  expect((await read('/stats/record?player=ada')).body.games).toBe(2);
});

test('after a takeover, every figure is what a recount gives', async () => {
  await history.store([...season(7, 120), ...boardSeason(7, 60)]);
  const paths = ['summary', 'letters', 'outcomes', 'times'].flatMap((name) =>
    ['', '&player=ada', '&player=cat'].map(
      (who) => `/stats/${name}?kind=${name === 'times' ? 'hashi' : 'reverse-hangman'}${who}`,
    ),
  );
  const figures = () =>
    Promise.all(
      [...paths, '/stats/record?player=ada'].map(async (path) => {
        const { status, body } = await read(path);
        expect(status).toBe(200);
        return body;
      }),
    );
  const before = await figures();
  await takeOver(await guestToken('cat')).expect(204);
  const after = await figures();

  await history.close();
  await rebuildStatistics(history.settings, () => undefined, migrations);
  history = await start(history.settings);
  expect(after).not.toEqual(before);
  expect(after).toEqual(await figures());
});

test("the guest's days and the account's make one streak", async () => {
  const days = {
    ada: ['2026-02-27', '2026-03-01'],
    cat: ['2026-02-28', '2026-03-01', '2026-03-02'],
  };
  for (const [player, dates] of Object.entries(days)) {
    for (const date of dates) {
      const rounds = [round('clock', { wordmasterId: null, guesserId: player, guesses: [] })];
      const game = record({ at: `${date}T10:00:00.000Z`, players: [player], rounds });
      Object.assign(game.summary, {
        opponent: 'none',
        daily: date,
        startedAt: `${date}T09:00:00.000Z`,
      });
      await history.store(game);
    }
  }
  await takeOver(await guestToken('cat')).expect(204);
  expect(await internal('/daily?kind=reverse-hangman&date=2026-03-02&player=ada')).toMatchObject({
    streakBefore: 3,
    counted: true,
    results: [{ count: 1 }],
  });
});

test('a takeover or a rename that a crash cut short finishes by itself', async () => {
  await history.store(record({ id: 'own' }), record({ id: 'taken', players: ['cat', 'ben'] }));
  await crashAfter(async (database) => {
    await database.account.update({ where: { id: 'ada' }, data: { name: 'Adele' } });
    await beginSuccession(database, 'ada', 'ada');
    await beginSuccession(database, 'cat', 'ada');
  });
  await eventually(async () => {
    expect([(await namesIn('own'))[0], (await namesIn('taken'))[0]]).toEqual(['Adele', 'Adele']);
  });
});

test('a deleted account takes the name of its guest with it', async () => {
  await takeOver(await guestToken('cat')).expect(204);
  await send('delete', '/accounts/me', ada.token, { password }).expect(204);
  await history.store(record({ id: 'late', players: ['cat'] }));
  expect(await namesIn('late')).toEqual(['Anonymous']);
  expect((await internal('/revocations')).changes).toContainEqual({
    playerId: 'cat',
    becomes: null,
  });
});

test("after signing up, a guest's games have the account's name, also one that arrives later", async () => {
  await history.store(record({ id: 'early', players: ['cat'] }));
  const { player } = (await signUp('Catherine', await guestToken('cat'))).body;
  await history.store(record({ id: 'late', players: ['cat'] }));

  expect(await namesIn('late')).toEqual(['Catherine']);
  await eventually(async () => expect(await namesIn('early')).toEqual(['Catherine']));
  expect((await internal('/revocations')).changes).toContainEqual({
    playerId: 'cat',
    becomes: player,
  });
});

test('a name is stored once, and no rename, takeover or deletion touches a replay', async () => {
  const moves = ['ada', 'cat'].map((playerId, seat) => ({ seat, playerId, move: {}, changes: {} }));
  const game = (id) => record({ id, players: ['cat', 'ada'], replay: { opening: {}, moves } });
  const renamed = game('second');
  renamed.summary.seats[0].players[0].name = 'Kitty';
  await history.store(game('first'), renamed);
  expect(await namesIn('second')).toEqual(['Kitty', 'Ada']);

  const database = await openDatabase(history.settings, migrations);
  expect(await database.guest.findMany()).toMatchObject([{ name: 'cat 🙂' }, { name: 'Kitty' }]);
  const replays = await database.replay.findMany();
  await takeOver(await guestToken('cat')).expect(204);
  await send('delete', '/accounts/me', ada.token, { password }).expect(204);

  expect([await database.replay.findMany(), await database.guest.count()]).toEqual([replays, 0]);
  expect(JSON.stringify(replays.map(({ replay }) => unpack(replay)))).not.toMatch(/ada|cat/);
  await database.$disconnect();
});
