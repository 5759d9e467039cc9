import { readFile } from 'node:fs/promises';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { account, named, password, serveHere, visitor } from '../../frontend/src/testing/set-up';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { field, link, sessionOf, submitCredentials } from './testing/online';
import {
  button,
  openPage,
  press,
  sees,
  seesHeading,
  startMatch,
  yourKeyboard,
} from './testing/player';

const server = await serveHere();

test("signing up keeps a guest's games, which go and come with the session in every tab", async () => {
  expectFailedRequests(/status of 40[01]/);
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'computer');
  await openPage(page, 'Sign in');
  await press(link(page, 'No account yet? Sign up'));
  await submitCredentials(page, 'Sign up', 'Ann', 'short');
  await page.getByRole('alert').waitFor();
  await expectAccessible(page);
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

test("an account can be downloaded, and axe finds nothing in its page's dialogs", async () => {
  expectFailedRequests(/status of 40[13]/);
  const dan = await account(server.url, 'Dan');
  for (const one of [dan, await account(server.url, 'Eve')])
    await one.post('/queue', { kind: 'reverse-hangman' });
  await eventually(async () => expect((await dan.get('/queue')).body.status).toBe('matched'));
  const page = await visitAs(dan, '/account');
  const downloading = page.waitForEvent('download');
  await press(button(page, 'Download my data'));
  const data = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  expect(JSON.stringify(data)).toContain('"name":"Dan"');

  await press(button(page, 'Sign out'));
  await sees(page, 'You are in a rated game.');
  await expectAccessible(page);
  await press(page.getByRole('dialog').getByRole('button', { name: 'Cancel' }));

  await press(button(page, 'Delete my account'));
  await field(page, 'Password').fill('not the one');
  await press(button(page, 'Delete for good'));
  await sees(page, 'That is not your password.');
  await expectAccessible(page);

  await dan.send('delete', '/accounts/me', { password }).expect(204);
  await seesHeading(page, 'You have been signed out');
  await expectAccessible(page);
});

test('a guest outlives cleared storage and a declined takeover, and is then taken over', async () => {
  await account(server.url, 'Cat');
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'computer');
  await page.waitForFunction(() => localStorage['reverse-hangman:kept-session']?.includes('tail'));
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${server.url}/my-games`);
  await sees(page, 'against the computer');

  const api = async () => visitor(server.url, (await sessionOf(page)).token);
  await (await api()).post('/dictionaries', 'clock\nplanet\n').expect(201);

  async function signInAnd(answer) {
    await openPage(page, 'Sign in');
    await submitCredentials(page, 'Sign in', 'Cat');
    await seesHeading(page, "Are the guest's games yours?");
    if (answer === 'Leave them') await expectAccessible(page);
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
  expect((await sessionOf(page)).player.name).toBe('Cat');
  await eventually(async () =>
    expect((await (await api()).get('/dictionaries?mine=true')).body.items).toHaveLength(1),
  );
});
