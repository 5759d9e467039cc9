import { writeBackupRuns } from '@reverse-hangman/shared/node/backup-runs';
import { account, onlineMatch, serveHere, word } from '../../frontend/src/testing/set-up';
import { command, signIn, succeeds } from '../testing/backups';
import { scratchFolder } from '../testing/processes';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { field, region } from './testing/online';
import { button, press, sees } from './testing/player';

const env = { DATA_DIR: scratchFolder() };
const { url } = await serveHere(env);
const head = await account(url, 'Head');
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('the first account is no admin, and has no link to the page, until the host says so', async () => {
  await sees(await visit(`${url}/admin`), 'If you are one of them, sign in.');
  const page = await visitAs(head, '/admin', screens.desktop);
  await sees(page, 'Your account is not one of theirs.');
  expect(await link(page, 'Admin').count()).toBe(0);

  expect(await command(env, 'accounts', 'promote', 'head')).toEqual(succeeds('Head is an admin'));
  expect(await command(env, 'accounts', 'list')).toEqual(succeeds('^Head\t.*\tadmin\n'));
  await page.goto(url);
  await press(link(page, 'Admin'));
  await region(page, 'Storage')
    .getByText(/^0 kB of/)
    .waitFor();
});

test('the overview shows what it can while a service is down', async () => {
  expectFailedRequests(/ERR_FAILED/);
  const { players, game } = await onlineMatch(url, ['Ann', 'Bob']);
  await players[0].attempt(game, word('planet'));
  const page = await visitAs(head, '/', screens.phone);
  await page.route('**/admin/overview/words', (route) => route.abort());
  await page.goto(`${url}/admin`);
  await sees(page, 'word-service is down');
  await region(page, 'Games')
    .getByText(/^In play1$/)
    .waitFor();
  await expectAccessible(page);
});

test('a failed backup shows with its reason, until a later one is good', async () => {
  const note = (runs) => writeBackupRuns({ redis: null, dataDir: env.DATA_DIR }, runs);
  const good = () => ({ at: new Date().toISOString(), file: 'a.backup', bytes: 2000 });
  const lastGood = good();
  const page = await visitAs(head, '/', screens.phone);
  const failed = { at: new Date().toISOString(), detail: '<b>/backups</b> cannot be written to' };

  for (const [reason, shown] of [
    ['disk-full', 'The disk is full.'],
    ['other', failed.detail],
  ]) {
    await note({ lastGood, lastFailed: { ...failed, reason } });
    await page.goto(`${url}/admin`);
    await sees(page, 'The latest try failed');
    await sees(page, shown);
  }

  await note({ lastGood: good(), lastFailed: { ...failed, reason: 'other' } });
  await page.reload();
  await region(page, 'Scheduled backups').getByText('2 kB').waitFor();
  expect(await page.getByText('The latest try failed').count()).toBe(0);
});

test('an account is found, given a new password and banned, once for each double click', async () => {
  await account(url, 'Pupil');
  const page = await visitAs(head, '/admin/accounts', screens.phone);
  await field(page, 'Part of the name').fill('upi');
  await link(page, /^Head/).waitFor({ state: 'detached' });
  await expectAccessible(page);
  await press(link(page, /^Pupil/));

  await button(page, 'Reset password').dblclick();
  await button(page, 'Make a new password').dblclick();
  const password = await page.locator('code').textContent();
  expect((await signIn(url, 'Pupil', password)).status).toBe(201);
  await expectAccessible(page);

  await press(button(page, /^Ban$/));
  await button(page, 'Ban the account').dblclick();
  await button(page, 'Lift the ban').waitFor();
  await press(link(page, 'Log'));
  await sees(page, 'on the command line');
  expect(await region(page, 'What has been done').locator('li b').allTextContents()).toEqual([
    'Banned',
    'Password reset',
    'Made an admin',
  ]);
  await expectAccessible(page);
});
