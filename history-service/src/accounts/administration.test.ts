import { jest } from '@jest/globals';
import { bearer, eventually } from '@reverse-hangman/shared/node/testing/kit';
import { administerAccounts } from '../service';
import { migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';
import { generationAfter } from './generations';

const password = 'correct horse';
let history, ada, ben;

const post = (path, body) => history.http.post(`/api/v1${path}`).send(body);
const signUp = async (name) => (await post('/accounts', { name, password }).expect(201)).body;
const signIn = (name, tried = password) => post('/sessions', { name, password: tried });
const asHost = (work) => administerAccounts(history.settings, work, migrations);
const ends = ({ token }) =>
  eventually(() => history.http.get('/api/v1/history').set(bearer(token)).expect(401));
const leaders = async () =>
  (await history.items('/leaderboards/reverse-hangman')).map(({ rank, name }) => [rank, name]);

function rankedGame(id) {
  const game = record({ id, ranked: true, listed: true });
  game.summary.seats = [ada, ben].map(({ player }) => ({ players: [player], computer: null }));
  return game;
}

beforeEach(async () => {
  history = await startHistory();
  [ada, ben] = await Promise.all([signUp('Ada'), signUp('Ben')]);
  await history.store(rankedGame('first'));
});
afterEach(() => history.close());

test('a ban ends sessions, is told only to who has the password, and can be lifted', async () => {
  await asHost((accounts) => accounts.ban('BEN'));
  await ends(ben);
  await signIn('Ben', 'a wrong guess').expect(401);
  expect((await signIn('Ben').expect(403)).body.detail).toMatch(/banned/);
  await post('/accounts', { name: 'ben', password }).expect(409);
  expect(await leaders()).toEqual([[1, 'Ada']]);

  await asHost((accounts) => accounts.unban('Ben'));
  const { token } = (await signIn('Ben').expect(201)).body;
  await history.http.get('/api/v1/history').set(bearer(token)).expect(200);
  await ends(ben);
  expect(await leaders()).toEqual([
    [1, 'Ben'],
    [2, 'Ada'],
  ]);
});

const asBen = (method, path, body) =>
  history.http[method](`/api/v1/accounts/me${path}`).set(bearer(ben.token)).send(body);

test.each([
  ['a ban', () => asHost((accounts) => accounts.ban('Ben'))],
  ['a reset', () => asHost((accounts) => accounts.resetPassword('Ben'))],
  [
    'a new password',
    () => asBen('put', '/password', { currentPassword: password, password: 'a new horse' }),
  ],
  ['a deletion', () => asBen('delete', '', { password })],
])('%s ends a token whose password change a restore has undone', async (_, act) => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 60_000);
  const undone = generationAfter(1);
  clock.mockRestore();
  const token = await history.tokens.forPlayer(ben.player, undone);
  await history.http.get('/api/v1/history').set(bearer(token)).expect(200);

  await act();
  await ends({ token });
  await history.http.get('/api/v1/history').set(bearer(ada.token)).expect(200);
});

test('a new name reaches every game, even one that ends later', async () => {
  await history.store(Array.from({ length: 105 }, (_, index) => rankedGame(`game-${index}`)));
  await asHost((accounts) => accounts.rename('ben', ' Benjamin '));
  await history.store(rankedGame('late'));

  const games = (await history.get('/history/export?rows=games&format=ndjson')).text;
  expect(games.match(/"Ben\w*"/g)).toEqual(Array(107).fill('"Benjamin"'));
  expect(await leaders()).toEqual([
    [1, 'Benjamin'],
    [2, 'Ada'],
  ]);
  await signIn('Ben').expect(401);
  expect((await signIn('benjamin').expect(201)).body.player).toEqual({
    ...ben.player,
    name: 'Benjamin',
  });
});

test('a rename obeys the rules for names, and a refused one changes nothing', async () => {
  await asHost(async (accounts) => {
    await expect(accounts.rename('Ben', 'ADA')).rejects.toThrow(/taken/);
    await expect(accounts.rename('Ben', 'Guest 7')).rejects.toThrow(/taken/);
    await expect(accounts.rename('Ben', '<b>')).rejects.toThrow(/letters or digits/);
    await expect(accounts.rename('Ben', 'sh1thead')).rejects.toThrow(/offend/);
    await expect(accounts.rename('Bem', 'Bo')).rejects.toThrow(/no account named "Bem"/);
  });
  const change = { currentPassword: password, password: 'another horse' };
  await history.http
    .put('/api/v1/accounts/me/password')
    .set(bearer(ben.token))
    .send(change)
    .expect(200);
});
