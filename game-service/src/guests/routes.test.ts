import { jest } from '@jest/globals';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { sessionKey } from '@reverse-hangman/shared/node/tokens';
import { guestRoutes } from './routes';

const kit = testKit();
const { http, close } = await host({ routes: guestRoutes(kit, () => Promise.resolve()) }, kit, {
  basePath: '/games/',
});
afterAll(close);
afterEach(() => jest.useRealTimers());

const api = '/games/api/v1';
const guest = { id: 'cat', name: 'Cat', guest: true };
const account = { id: 'ada', name: 'Ada', guest: false };
const keep = (token) => http.put(`${api}/cookies`).set(bearer(token));
const cookieFor = async (token) => (await keep(token)).headers['set-cookie'][0].split(';')[0];
const restore = async (...cookies) =>
  (await http.get(`${api}/cookies`).set('Cookie', cookies.join('; ')).expect(200)).body;
const me = (token) => http.get(`${api}/me`).set(bearer(token));
const end = async (token) =>
  kit.tokens.revoke([sessionKey((await kit.tokens.identify(token)).sessionId)]);

test('cookies bring back a guest and an account, until the session ends', async () => {
  const tokens = await Promise.all([guest, account].map((one) => kit.tokens.forPlayer(one)));
  const cookies = await Promise.all(tokens.map(cookieFor));
  const kept = await restore(...cookies);
  await me(kept.guest.token).expect(200, guest);
  await me(kept.account.token).expect(200, account);

  await end(kept.account.token);
  await me(tokens[1]).expect(401);
  expect(await restore(...cookies)).toMatchObject({ account: null, guest: { player: guest } });
  expect(await restore('other=1')).toEqual({ account: null, guest: null });
});

test('the cookie is hidden from scripts and other sites, and authorises nothing', async () => {
  const token = await kit.tokens.forPlayer(guest);
  const [plain] = (await keep(token)).headers['set-cookie'];
  const [secure] = (await keep(token).set('X-Forwarded-Proto', 'https')).headers['set-cookie'];
  expect(plain).toMatch(/; Path=\/games\/api\/v1\/cookies;.*; HttpOnly; SameSite=Strict$/);
  expect(secure).toMatch(/; Secure/);

  const cookie = plain.split(';')[0];
  await http.get(`${api}/me`).set('Cookie', cookie).expect(401);
  await me(cookie.split('=')[1]).expect(401);
});

test('who keeps coming back outlasts the year of a token', async () => {
  const first = await kit.tokens.forPlayer(guest);
  expect((await keep(first)).body.token).toBe(first);

  const real = [
    'nextTick',
    'setImmediate',
    'setTimeout',
    'clearTimeout',
    'setInterval',
    'clearInterval',
    'queueMicrotask',
  ];
  jest.useFakeTimers({ doNotFake: real, now: Date.now() + 200 * 86_400_000 });
  const renewed = (await keep(first)).body.token;
  jest.setSystemTime(Date.now() + 200 * 86_400_000);
  await me(first).expect(401);
  await me(renewed).expect(200, guest);
});

test.each(['\u3164', '\u2800', 'Admin'])('no guest takes or keeps the name %j', async (name) => {
  await http.post(`${api}/guests`).send({ name }).expect(400);
  const old = await kit.tokens.forPlayer({ ...guest, name });
  await http.patch(`${api}/guests/me`).set(bearer(old)).send({ name }).expect(400);
  const { body } = await me((await keep(old)).body.token);
  expect(body).toEqual({ ...guest, name: expect.stringMatching(/^Guest \d+$/) });
});
