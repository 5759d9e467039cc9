import { limits } from '@reverse-hangman/shared/limits';
import { accountCalls, password } from '../accounts/testing/calls';
import { openDatabase } from '../database/open';
import { migrations } from '../testing/database';
import { startHistory } from '../testing/history';

const history = await startHistory(undefined, { rateLimited: true });
const database = await openDatabase(history.settings, migrations);
afterAll(() => Promise.all([history.close(), database.$disconnect()]));

const { send, signUp, signIn, works, guestToken } = accountCalls(() => history);
const sessionOf = async (name) => (await signUp(name).expect(201)).body.token;
const ask = (session, name = 'Script', scope = 'read') =>
  send('post', '/tokens', session, { name, scope });
const make = async (...request) => (await ask(...request).expect(201)).body;
const listed = async (session) => (await send('get', '/tokens', session).expect(200)).body.items;

test('a token is shown once, listed without its secret, and ended by its owner alone', async () => {
  const [ada, ben] = [await sessionOf('Ada'), await sessionOf('Ben')];
  const { token, ...about } = await make(ada, ' Zählen 🙂 ');
  const other = await make(ada, 'Bot', 'play');
  expect(about).toMatchObject({ name: 'Zählen 🙂', scope: 'read' });
  expect(await listed(ada)).toContainEqual(about);
  expect(await listed(ben)).toEqual([]);

  const data = await send('get', '/accounts/me/data', ada).expect(200);
  expect(data.body.tokens).toEqual(await listed(ada));
  const kept = [data.text, JSON.stringify(await database.apiToken.findMany()), ...history.log];
  expect(kept.join()).not.toContain(token.split('.')[2]);

  await send('delete', `/tokens/${about.id}`, ben).expect(404);
  expect(await works(token)).toBe(true);
  await send('delete', `/tokens/${about.id}`, ada).expect(204);
  expect(await Promise.all([token, other.token, ada].map(works))).toEqual([false, true, true]);
  expect(await listed(ada)).toMatchObject([{ id: other.id }]);
});

test('a key gives one token, to its own session, for as long as that token works', async () => {
  const cy = await sessionOf('Cy');
  const keyed = async (session) =>
    (await ask(session).set('Idempotency-Key', 'one').expect(201)).body;
  const [first, second] = await Promise.all([keyed(cy), keyed(cy)]);
  expect(second).toEqual(first);
  expect(await listed(cy)).toHaveLength(1);
  expect((await keyed((await signIn('Cy')).body.token)).id).not.toBe(first.id);

  await send('delete', `/tokens/${first.id}`, cy).expect(204);
  const third = await keyed(cy);
  expect([await works(first.token), await works(third.token)]).toEqual([false, true]);
});

test('signing out ends no token, a new password ends all, and deletion leaves no row', async () => {
  const first = await sessionOf('Dee');
  const { token } = await make(first);
  await send('delete', '/sessions/current', first).expect(204);
  expect(await works(token)).toBe(true);

  const second = (await signIn('Dee')).body.token;
  const change = { currentPassword: password, password: 'another password' };
  const { body } = await send('put', '/accounts/me/password', second, change).expect(200);
  expect([await works(token), await listed(body.token)]).toEqual([false, []]);

  const last = await make(body.token);
  const rows = () => database.apiToken.count({ where: { playerId: body.player.id } });
  expect(await rows()).toBe(1);
  await send('delete', '/accounts/me', body.token, { password: change.password }).expect(204);
  expect([await works(last.token), await rows()]).toEqual([false, 0]);
});

test('an account has only so many, even if it asks for more at once', async () => {
  const eve = await sessionOf('Eve');
  const answers = await Promise.all(Array.from({ length: 22 }, () => ask(eve)));
  expect(answers.filter(({ status }) => status === 403)).toHaveLength(22 - limits.personalTokens);

  const page = (await send('get', '/tokens?limit=15', eve)).body;
  const rest = (await send('get', `/tokens?cursor=${page.next}`, eve)).body;
  expect([...page.items, ...rest.items]).toEqual(await listed(eve));
  await send('delete', `/tokens/${page.items[0].id}`, eve).expect(204);
  await make(eve);

  for (let asked = 23; asked < limits.tokensPerDay; asked++) await ask(eve).expect(403);
  await ask(eve).expect(429);
});

test('a guest, a bad name and a wider scope are refused', async () => {
  await ask(await guestToken('guest')).expect(403);
  const fay = await sessionOf('Fay');
  for (const name of [' ', 'x'.repeat(limits.tokenNameLength + 1), 'a\0b', '\ud800'])
    await ask(fay, name).expect(400);
  await ask(fay, 'Script', 'session').expect(400);
});

test('a personal token can be neither renewed nor kept in a cookie', async () => {
  const { token } = await make(await sessionOf('Gus'), 'Bot', 'play');
  const identity = await history.tokens.identify(token);
  await expect(history.tokens.renew(identity)).rejects.toMatchObject({ code: 'forbidden' });
  await expect(history.tokens.forCookie(identity)).rejects.toMatchObject({ code: 'forbidden' });
  expect(await history.tokens.identifyCookie(token)).toBeNull();
});
