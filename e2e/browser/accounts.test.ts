import { readFile } from 'node:fs/promises';
import { command } from '../testing/backups';
import { scratchFolder, startServer } from '../testing/processes';
import { account } from '../testing/sockets';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { field, inLobby, link, named, password, signUp, submitCredentials } from './testing/online';
import {
  button,
  openPage,
  press,
  sees,
  seesHeading,
  startMatch,
  yourKeyboard,
} from './testing/player';

const DATA_DIR = scratchFolder();
let server;
beforeAll(async () => {
  server = await startServer({ DATA_DIR });
});

test("signing up keeps a guest's games, which go and come with the session in every tab", async () => {
  expectFailedRequests(/status of 401/);
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'computer');
  await openPage(page, 'Sign in');
  await press(link(page, 'No account yet? Sign up'));
  await submitCredentials(page, 'Sign up', 'Ann');
  await yourKeyboard(page).waitFor();
  await openPage(page, 'Account');
  await sees(page, `You are signed in as ${named('Ann')}.`);
  await expectAccessible(page);

  const tab = await page.context().newPage();
  await tab.goto(`${server.url}/my-games`);
  await sees(tab, 'against the computer');
  await press(button(page, 'Sign out'));
  await sees(page, 'You have signed out.');
  await sees(tab, 'A clean board');

  await openPage(page, 'Sign in');
  await submitCredentials(page, 'Sign in', 'ann', 'not the one');
  await sees(page, 'The name or the password is wrong.');
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage['reverse-hangman:session'])).toBeUndefined();
  await submitCredentials(page, 'Sign in', 'ann');
  await sees(tab, 'against the computer');
});

test('signing up says what is wrong with a name or a password', async () => {
  expectFailedRequests(/status of 40[09]/);
  await signUp(server.url, 'Taken');
  const page = await visit(`${server.url}/sign-up`);
  for (const [name, secret, complaint] of [
    ['a  b', password, 'Use 2 to 24 letters or digits.'],
    ['Bob', 'short', 'That is too short'],
    ['asshole', password, 'Please choose another name.'],
    ['TAKEN', password, 'Somebody has that name already.'],
  ]) {
    await submitCredentials(page, 'Sign up', name, secret);
    await page.getByRole('alert').filter({ hasText: complaint }).waitFor();
  }
  await expectAccessible(page);
});

test('a changed password ends the other session, whose owner is told and can sign in', async () => {
  expectFailedRequests(/status of 40[13]/);
  const here = await signUp(server.url, 'Cat');
  const there = await visit(`${server.url}/sign-in?next=/`);
  await submitCredentials(there, 'Sign in', 'Cat');
  await press(button(there, 'Play a friend'));
  await there.getByRole('img', { name: 'connected', exact: true }).waitFor();

  await field(here, 'Current password').fill('not the one');
  await field(here, 'New password').fill('battery staple');
  await press(button(here, 'Change password'));
  await sees(here, 'That is not your password.');
  await field(here, 'Current password').fill(password);
  await press(button(here, 'Change password'));
  await sees(here, 'Your password is changed');

  await seesHeading(there, 'You have been signed out');
  await expectAccessible(there);
  await press(there.getByRole('dialog').getByRole('link', { name: 'Sign in' }));
  await submitCredentials(there, 'Sign in', 'Cat', 'battery staple');
  await inLobby(there);
  await press(link(here, 'My games'));
  await sees(here, 'No game is waiting for you.');
});

test('an account can be downloaded, and deleted for good', async () => {
  expectFailedRequests(/status of 40[134]/);
  const page = await signUp(server.url, 'Dan');
  const profile = await link(page, 'My profile').getAttribute('href');
  const downloading = page.waitForEvent('download');
  await press(button(page, 'Download my data'));
  const data = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  expect(JSON.stringify(data)).toContain('"name":"Dan"');

  await press(button(page, 'Delete my account'));
  await sees(page, 'Your games stay on record, anonymous.');
  await field(page, 'Password').fill('not the one');
  await press(button(page, 'Delete for good'));
  await sees(page, 'That is not your password.');
  await expectAccessible(page);
  await field(page, 'Password').fill(password);
  await press(button(page, 'Delete for good'));
  await sees(page, 'Your account has been deleted.');

  await openPage(page, 'Sign in');
  await submitCredentials(page, 'Sign in', 'Dan');
  await sees(page, 'The name or the password is wrong.');
  await page.goto(server.url + profile);
  await seesHeading(page, 'No such player');
});

test('a banned account is told so when it signs in', async () => {
  expectFailedRequests(/status of 403/);
  await account(server.url, 'Troll');
  await command({ DATA_DIR }, 'accounts', 'ban', 'Troll');
  const page = await visit(`${server.url}/sign-in`);
  await submitCredentials(page, 'Sign in', 'Troll', 'long enough');
  await sees(page, 'The host of this site has banned this account.');
});
