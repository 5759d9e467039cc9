import { limitByAddress } from '@reverse-hangman/shared/node/service';
import { startHistory } from '../testing/history';
import { accountCalls, password } from './testing/calls';

let history;
const { send, signUp, signIn } = accountCalls(() => history);
afterEach(() => history.close());

const cookieOf = ({ headers }) => headers['set-cookie']?.[0].split(';')[0] ?? '';
const tenTimes = (call) => Promise.all(Array.from({ length: 10 }, call));
const change = (token, currentPassword) =>
  send('put', '/accounts/me/password', token, { currentPassword, password: 'battery staple' });

test("a classmate's wrong passwords lock out no browser that has signed in before", async () => {
  history = await startHistory();
  const first = cookieOf(await signUp('Ada'));
  const shared = cookieOf(await signUp('Ben').set('Cookie', first));
  const stranger = cookieOf(await signUp('Eve'));

  await tenTimes(() => signIn('Ada', 'wrong').set('Cookie', stranger).expect(401));
  await signIn('Ada').set('Cookie', shared).expect(201);
  await signIn('Ada').set('Cookie', stranger).expect(429);
});

test('a known browser has ten tries too, and uses up no other', async () => {
  history = await startHistory();
  const [school, home] = [cookieOf(await signUp('Ada')), cookieOf(await signIn('Ada'))];
  await tenTimes(() => signIn('Ada', 'wrong').set('Cookie', school).expect(401));
  await signIn('Ada').set('Cookie', school).expect(429);
  await signIn('Ada').set('Cookie', home).expect(201);
});

test('who guesses on a session that was left open cannot stop its owner from ending it', async () => {
  history = await startHistory();
  const [left, own] = [(await signUp('Ada')).body.token, (await signIn('Ada')).body.token];
  await tenTimes(() => change(left, 'wrong').expect(403));
  await change(left, password).expect(429);
  await change(own, password).expect(200);
});

test("others who use up the address's requests do not use up an owner's", async () => {
  const twoCalls = limitByAddress('accounts', 2);
  history = await startHistory(undefined, {
    rateLimit: (name, usual) => (name === 'accounts' ? twoCalls : limitByAddress(name, usual)),
    rateLimited: true,
  });
  const cookie = cookieOf(await signUp('Ada'));
  await signIn('Nobody').expect(401);
  await signIn('Ada').expect(429);
  const { token } = (await signIn('Ada').set('Cookie', cookie).expect(201)).body;
  await change(token, password).expect(200);
});

test("a session's requests use up neither another's nor a known browser's", async () => {
  history = await startHistory(undefined, { rateLimited: true });
  const [school, home] = [await signUp('Ada'), await signIn('Ada')];
  for (let sent = 0; sent < 180; sent++)
    await send('put', '/accounts/me/password', school.body.token, {});
  await send('put', '/accounts/me/password', school.body.token, {}).expect(429);
  await signIn('Ada').set('Cookie', cookieOf(home)).expect(201);
  await send('delete', '/sessions/current', home.body.token).expect(204);
});

test('a new password ends the marks of all browsers but the one that set it', async () => {
  history = await startHistory();
  const before = await signUp('Ada');
  const after = await change(before.body.token, password).expect(200);
  await tenTimes(() => signIn('Ada', 'wrong').expect(401));
  await signIn('Ada', 'battery staple').set('Cookie', cookieOf(before)).expect(429);
  await signIn('Ada', 'battery staple').set('Cookie', cookieOf(after)).expect(201);
});
