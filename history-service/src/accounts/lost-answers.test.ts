import { accountCalls, password } from './testing/calls';
import { startHistory } from '../testing/history';

let history;
const { send, signUp, signIn, works, guestToken } = accountCalls(() => history);
beforeEach(async () => (history = await startHistory()));
afterEach(() => history.close());

test.each([
  ['as a guest', () => guestToken('ada')],
  ['without a token', () => null],
])('a sign-up %s that is sent again, or twice at once, signs in', async (_, tokenOf) => {
  const token = await tokenOf();
  const answers = await Promise.all([signUp('Ada', token), signUp('Ada', token)]);
  answers.push(await signUp('Ada', token));

  expect(answers.map(({ status }) => status)).toEqual([201, 201, 201]);
  expect(new Set(answers.map(({ body }) => body.player.id)).size).toBe(1);
  for (const { body } of answers) expect(await works(body.token)).toBe(true);
});

test('a classmate with the same name and the same password does not get the account', async () => {
  await signUp('Max', await guestToken('max')).expect(201);
  await signUp('Max', await guestToken('other')).expect(409);
});

test('guesses by way of signing up count as wrong passwords, and then tell nothing', async () => {
  await signUp('Ada').expect(201);
  for (let nth = 0; nth < 10; nth++) await signUp('Ada', null, `wrong guess ${nth}`).expect(409);
  await signUp('Ada').expect(409);
  await signIn('Ada').expect(429);
});

test('a new password that is sent again gives a token, but only to who knows it', async () => {
  const { token } = (await signUp('Ada')).body;
  const change = (chosen) =>
    send('put', '/accounts/me/password', token, { currentPassword: password, password: chosen });
  await change('battery staple').expect(200);
  await change('another staple').expect(401);
  expect(await works((await change('battery staple').expect(200)).body.token)).toBe(true);
});

test('a sign-out and a deletion can be sent again, and an ended token does nothing else', async () => {
  const [ended, token] = [(await signUp('Ada')).body.token, (await signIn('Ada')).body.token];
  await send('delete', '/sessions/current', ended).expect(204);
  await send('delete', '/sessions/current', ended).expect(204);
  await send('delete', '/accounts/me', ended, { password }).expect(401);
  await send('post', '/accounts/me/guests', ended, { token: await guestToken('cat') }).expect(401);
  await send('put', '/accounts/me/password', ended, { currentPassword: password, password }).expect(
    401,
  );

  await send('delete', '/accounts/me', token, { password }).expect(204);
  await send('delete', '/accounts/me', token, { password }).expect(204);
});
