import { openAccess } from '@reverse-hangman/shared/access';
import { readSettings } from '@reverse-hangman/shared/node/settings';
import { accountCalls, password } from '../accounts/testing/calls';
import { administerAccounts } from '../service';
import { emptyDatabase, migrations } from '../testing/database';
import { record, startHistory } from '../testing/history';
import { columnsFor, isLinkTo } from './links';
import { oidcSettings, providerIn } from './settings';
import { browserOn, startProvider } from './testing/provider';

const school = await startProvider();
const running = [school];
afterAll(() => Promise.all(running.map((one) => one.close())));

let ahead = 0;
afterEach(() => {
  ahead = 0;
  school.isDown = false;
});

async function startSite(settings = {}, access = {}) {
  const site = await startHistory(
    { ...(await emptyDatabase()), ...school.settings, ...settings },
    { now: () => Date.now() + ahead, site: { ...openAccess, ...access } },
  );
  running.push(site);
  school.serve(site.url);
  return site;
}

const browserAt = (site) =>
  browserOn((method, path, body) => site.http[method](`/api/v1${path}`).send(body));

const history = await startSite();
const { send, signUp, signIn, works, guestToken } = accountCalls(() => history);

async function backFrom(login, site = history) {
  const browser = browserAt(site);
  expect(await browser.visit(login)).toBeNull();
  return browser;
}

const enter = async (login, name?) => (await (await backFrom(login)).finish({ name })).body.session;
const reasonOf = async (answer) => (await answer).body.reason;

const asHost = (work) => administerAccounts(history.settings, work, migrations);

test('a newcomer is offered a name, keeps their games, and is known next time', async () => {
  await history.store(record({ players: ['guest-1', 'ben'] }));
  const token = await guestToken('guest-1');
  const browser = await backFrom('ada');
  const { body: provider } = await browser.send('get', '/sessions/oidc');
  expect(provider).toEqual({ name: 'School', person: 'ada' });
  expect((await browser.finish({}, { token })).body).toEqual({ session: null });

  await browser.finish({ name: 'Ada' }, { token, lost: true });
  const { session } = (await browser.finish({ name: 'Ada' }, { token })).body;
  expect(session.player).toEqual({ id: 'guest-1', name: 'Ada', guest: false });
  expect(await works(token)).toBe(false);
  expect(await reasonOf(browser.finish())).toBe('oidc-stale');
  expect((await enter('ada')).player).toEqual(session.player);
  await signIn('Ada', '').expect(401);

  const { body: data } = await send('get', '/accounts/me/data', session.token);
  expect(data.games).toHaveLength(1);
  expect(data.waysIn.provider).toEqual({ issuer: school.settings.OIDC_ISSUER, subject: 'ada' });
});

test('a name takes over no account, and two calls at once make one', async () => {
  const { body: owner } = await signUp('Ben');
  const browser = await backFrom('Ben');
  expect((await browser.finish()).body).toEqual({ session: null });
  expect((await browser.finish({ name: 'ben' })).body.code).toBe('name-taken');
  expect((await browser.finish({ name: 'asshole' })).status).toBe(400);
  const both = await Promise.all(['Benny', 'Benno'].map((name) => browser.finish({ name })));
  const [first, second] = both.map(({ body }) => body.session.player.id);
  expect(first).toBe(second);
  expect(first).not.toBe(owner.player.id);
});

test('the same subject at another issuer is somebody else', () => {
  const keyAt = (issuer) => columnsFor({ issuer, subject: 'cy' }).oidcKey;
  expect(keyAt('https://one.example')).not.toBe(keyAt('https://two.example'));
});

test('each step may reach another process, which needs only the same secret', async () => {
  const replica = await startSite();
  const sites = [history, replica, history];
  const browser = browserOn((method, path, body) =>
    sites.shift().http[method](`/api/v1${path}`).send(body),
  );
  expect(await browser.visit('dee')).toBeNull();
  expect((await browser.finish({ name: 'Dee' })).body.session.player.name).toBe('Dee');
});

test('an answer counts once, in time, and only in the browser that asked', async () => {
  const [browser, other] = [browserAt(history), browserAt(history)];
  const answer = await browser.leave('eve');
  expect(await other.comeBack(answer)).toBe('oidc-stale');
  const own = await other.leave('mallory');
  expect(await other.comeBack(answer)).toBe('oidc-wrong-state');
  // With its own state, the code still needs the other browser's verifier.
  own.searchParams.set('code', answer.searchParams.get('code'));
  expect(await other.comeBack(own)).toBe('oidc-stale');
  expect(await reasonOf(other.finish({ name: 'Eve' }))).toBe('oidc-stale');

  const fresh = await browser.leave('eve');
  expect(await browser.comeBack(fresh, { lost: true })).toBeNull();
  expect(await browser.comeBack(fresh)).toBe('oidc-stale');
  expect(await browser.visit('')).toBe('oidc-denied');
  expect(await browser.visit('eve')).toBeNull();
  ahead = 11 * 60_000;
  expect(await reasonOf(browser.finish({ name: 'Eve' }))).toBe('oidc-stale');
  expect(history.log.join()).not.toContain(fresh.searchParams.get('code'));
});

test('a cookie that has been edited vouches for nobody', async () => {
  const { headers } = await send('post', '/sessions/oidc/start', null, {});
  const [, name, signature] = /^(.*?)=.*?\.(.*?);/.exec(headers['set-cookie'][0]);
  const person = { issuer: school.settings.OIDC_ISSUER, subject: 'ada', name: '' };
  const text = Buffer.from(JSON.stringify({ person, at: Date.now() })).toString('base64url');
  const finish = send('post', '/sessions/oidc', null, {});
  expect(await reasonOf(finish.set('Cookie', `${name}=${text}.${signature}`))).toBe('oidc-stale');
});

test('a provider that is down stops no start, and works once it is back', async () => {
  school.isDown = true;
  const browser = browserAt(await startSite());
  expect(await reasonOf(browser.send('post', '/sessions/oidc/start', {}))).toBe('oidc-down');
  school.isDown = false;
  const answer = await browser.leave('fay');
  school.isDown = true;
  expect(await browser.comeBack(answer)).toBe('oidc-down');
  school.isDown = false;
  expect(await browser.visit('fay')).toBeNull();
});

test("a wrong secret is named in the host's log", async () => {
  const site = await startSite({ OIDC_CLIENT_SECRET: 'mistyped' });
  expect(await browserAt(site).visit('gus')).toBe('oidc-failed');
  expect(site.log.join()).toContain('invalid_client');
  expect(site.log.join()).not.toContain('mistyped');
});

test.each([
  ['closed', undefined, 'sign-up-closed'],
  ['invite', 'same', 'invitation-needed'],
  ['closed', 'open', undefined],
])('with SIGN_UP=%s and OIDC_SIGN_UP=%s, the refusal is %s', async (mode, OIDC_SIGN_UP, reason) => {
  const site = await startSite({ OIDC_SIGN_UP }, { signUp: mode, guests: 'off' });
  const browser = await backFrom('hal', site);
  expect(await reasonOf(browser.finish())).toBe(reason);
  const { status, body } = await browser.finish({ name: 'Hal' });
  expect([status, body.reason]).toEqual([reason ? 403 : 200, reason]);
  await site.http.post('/api/v1/accounts').send({ name: 'Other', password }).expect(403);
});

test('linking and unlinking take the password', async () => {
  const { token, player } = (await signUp('Ivy')).body;
  const link = async (login, typed) =>
    (await backFrom(login)).send('put', '/accounts/me/oidc', { password: typed }, { token });
  await enter('taken', 'Taken');
  expect(await reasonOf(link('taken', password))).toBe('oidc-linked-elsewhere');
  expect((await link('ivy', 'not the one')).status).toBe(403);
  expect(await enter('ivy')).toBeNull();
  expect((await link('ivy', password)).status).toBe(204);
  expect((await enter('ivy')).player).toEqual(player);

  await send('delete', '/accounts/me/oidc', token, { password: '' }).expect(403);
  await send('delete', '/accounts/me/oidc', token, { password }).expect(204);
  expect(await enter('ivy')).toBeNull();
});

test.each([
  ['another', { OIDC_ISSUER: 'http://127.0.0.1:1' }],
  ['none', Object.fromEntries(Object.keys(school.settings).map((name) => [name, undefined]))],
])('once the issuer is %s, a link is no way in, but is still data', async (name, settings) => {
  const first = await startSite();
  const { token } = (await (await backFrom(name, first)).finish({ name })).body.session;
  const providerAt = async ({ http }, path) =>
    (await http.get(`/api/v1/accounts/${path}`).auth(token, { type: 'bearer' }).expect(200)).body
      .waysIn.provider;
  expect(await providerAt(first, 'me')).toMatchObject({ subject: name });

  await running.pop().close();
  const later = await startSite({ ...first.settings, ...settings });
  expect(await providerAt(later, 'me')).toBeNull();
  expect(await providerAt(later, 'me/data')).toMatchObject({ subject: name });
});

test.each([
  ['https://id.example/', 'https://id.example', true],
  ['https://id.example/realms/new', 'https://id.example/realms/old', false],
  [
    'https://login.microsoftonline.com/common/v2.0',
    'https://login.microsoftonline.com/1/v2.0',
    true,
  ],
])('with the issuer set to %s, a link to %s works: %s', (set, issuer, works) => {
  expect(isLinkTo(new URL(set), { issuer, subject: 'ada' })).toBe(works);
});

test("banned stays banned, and the host's reset ends a link", async () => {
  await enter('troll', 'Troll');
  await asHost((accounts) => accounts.ban('Troll'));
  expect(await reasonOf((await backFrom('troll')).finish({ name: 'Angel' }))).toBe('banned');
  await enter('robbed', 'Robbed');
  await asHost((accounts) => accounts.resetPassword('Robbed'));
  expect(await enter('robbed')).toBeNull();
});

test('without a password, a fresh sign-in stands in for one', async () => {
  const { token } = await enter('jo', 'Jo');
  const set = () => send('put', '/accounts/me/password', token, { currentPassword: '', password });
  const unlink = send('delete', '/accounts/me/oidc', token, { password: '' });
  expect(await reasonOf(unlink)).toBe('no-password');
  expect(await reasonOf((await backFrom('ada')).finish({}, { token }))).toBe('oidc-other-account');

  ahead = 11 * 60_000;
  expect((await send('get', '/accounts/me', token)).body.mustSignInAgain).toBe(true);
  for (const act of [
    set,
    () => send('get', '/accounts/me/data', token),
    () => send('delete', '/accounts/me', token, { password: '' }),
    () => send('post', '/accounts/me/recovery-codes', token, { password: '' }),
  ])
    expect(await reasonOf(act())).toBe('sign-in-again');
  ahead = 0;
  await set().expect(200);
  const { body } = await signIn('Jo').expect(201);
  await send('delete', '/accounts/me', body.token, { password: '' }).expect(403);

  const leaving = await enter('kim', 'Kim');
  await send('delete', '/accounts/me', leaving.token, { password: '' }).expect(204);
  expect(await enter('kim')).toBeNull();
});

test.each([
  [{ OIDC_ISSUER: 'https://id.example' }, 'so OIDC_CLIENT_ID and OIDC_CLIENT_SECRET must be set'],
  [{ OIDC_SIGN_UP: 'open' }, 'OIDC_SIGN_UP is set, so OIDC_ISSUER, '],
  [{ OIDC_ISSUER: 'http://id.example' }, 'OIDC_ISSUER must be an https:// address'],
  [{ OIDC_ISSUER: 'http://127.0.0.1.example' }, 'OIDC_ISSUER must be an https:// address'],
  [{ OIDC_ISSUER: 'id.example' }, 'OIDC_ISSUER must be an https:// address'],
  [{ OIDC_ISSUER: 'https://id.example/.well-known/openid-configuration' }, 'must leave out'],
  [{ OIDC_CLIENT_SECRET_FILE: '/no/such/file' }, 'which cannot be read'],
])('%j stops the start', (environment, sentence) => {
  expect(() => providerIn(readSettings(oidcSettings, environment))).toThrow(sentence);
});
