import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { visitor } from '../testing/players';
import { startServer } from '../testing/processes';
import { account } from '../testing/sockets';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import {
  field,
  link,
  named,
  password,
  sessionOf,
  signUp,
  submitCredentials,
} from './testing/online';
import { button, openPage, press, sees, seesHeading, startMatch } from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

async function clearStorage(page) {
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${server.url}/my-games`);
}

test('a guest outlives cleared storage and a declined takeover, and is then taken over', async () => {
  await account(server.url, 'Ann');
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'computer');
  await page.waitForFunction(() => localStorage['reverse-hangman:kept-session']?.includes('tail'));
  await clearStorage(page);
  await sees(page, 'against the computer');

  const api = async () => visitor(server.url, (await sessionOf(page)).token);
  await (await api()).post('/dictionaries', 'clock\nplanet\n').expect(201);

  async function signInAnd(answer) {
    await openPage(page, 'Sign in');
    await submitCredentials(page, 'Sign in', 'Ann', 'long enough');
    await seesHeading(page, "Are the guest's games yours?");
    await expectAccessible(page);
    await press(button(page, answer));
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await openPage(page, 'My games');
  }
  await signInAnd('Leave them');
  await sees(page, 'No game is waiting for you.');
  await openPage(page, 'Account');
  await button(page, 'Add to my account').waitFor();
  await press(button(page, 'Sign out'));
  await sees(page, 'You have signed out.');
  await openPage(page, 'My games');
  await sees(page, 'against the computer');

  await signInAnd('Add to my account');
  await sees(page, 'against the computer');
  expect((await sessionOf(page)).player.name).toBe('Ann');
  await eventually(async () =>
    expect((await (await api()).get('/dictionaries?mine=true')).body.items).toHaveLength(1),
  );
});

test('a sign-up whose answer is lost signs in at the second try, even after a reload', async () => {
  expectFailedRequests(/ERR_FAILED|status of 40[19]/);
  const page = await visit(server.url);
  await startMatch(page, 'computer');
  const { player } = await sessionOf(page);
  await page.route('**/accounts', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto(`${server.url}/sign-up`);
  await submitCredentials(page, 'Sign up', 'Bob');
  await page.getByRole('alert').waitFor();

  await page.goto(`${server.url}/my-games`);
  await sees(page, /A clean board|No game is waiting for you/);
  await page.goto(`${server.url}/sign-up`);
  await submitCredentials(page, 'Sign up', 'Bob');
  await sees(page, `You are signed in as ${named('Bob')}.`);
  expect((await sessionOf(page)).player.id).toBe(player.id);
});

test('leaving a ranked match is asked about, and a deletion reaches an idle device', async () => {
  expectFailedRequests(/status of 401/);
  const here = await signUp(server.url, 'Cat');
  const there = await visit(`${server.url}/sign-in`);
  await submitCredentials(there, 'Sign in', 'Cat');
  await sees(there, `You are signed in as ${named('Cat')}.`);
  const cat = visitor(server.url, (await sessionOf(here)).token);
  for (const one of [cat, await account(server.url, 'Dan')])
    await one.post('/queue', { kind: 'reverse-hangman' });
  await eventually(async () => expect((await cat.get('/queue')).body.status).toBe('matched'));

  await press(button(here, 'Sign out'));
  await sees(here, 'You are in a ranked match.');
  await expectAccessible(here);
  await press(here.getByRole('dialog').getByRole('button', { name: 'Cancel' }));
  await press(button(here, 'Delete my account'));
  await link(here, 'Back to the game').waitFor();
  await field(here, 'Password').fill(password);
  await press(button(here, 'Delete for good'));
  await sees(here, 'Your account has been deleted.');
  await seesHeading(there, 'You have been signed out');
});
