import { readFile } from 'node:fs/promises';
import { account, named, password, serveHere } from '../../frontend/src/testing/set-up';
import { startProvider } from '../../history-service/src/oidc/testing/provider';
import { stopWithFile } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { field, link, sessionOf, submitCredentials } from './testing/online';
import { button, press, sees, seesHeading } from './testing/player';

const school = await startProvider();
stopWithFile(school.close);
const server = await serveHere({ ...school.settings, BASE_PATH: '/games/', LOG_LEVEL: 'trace' });
const { url } = server;
school.serve(url);

/** A request to any other site would count as a fault. */
const atSchool = new RegExp(`^${school.settings.OIDC_ISSUER}/`);

const leave = (page) => press(button(page, `Continue with ${named('School')}`));

async function enterAs(page, pupil) {
  await field(page, 'Pupil').fill(pupil);
  await button(page, 'Enter').click();
}

test('a pupil signs in, after a provider that is down, a wrong state and a reused code', async () => {
  expectFailedRequests(/status of (409|503)/);
  expectFailedRequests(atSchool);
  await account(url, 'Ada');
  const page = await visit(`${url}/sign-in`, screens.phone);
  const answers = [];
  page.on('request', (request) => {
    if (request.url().includes('/callback?')) answers.push(request.url());
  });

  school.isDown = true;
  await leave(page);
  await sees(page, 'The sign-in provider cannot be reached just now.');
  school.isDown = false;
  await leave(page);
  await field(page, 'Pupil').waitFor();
  await page.goto(`${url}/api/v1/sessions/oidc/callback?code=any&state=wrong`);
  await sees(page, 'This is not the sign-in that was last begun in this browser.');
  await expectAccessible(page);

  await leave(page);
  await enterAs(page, 'ada');
  await seesHeading(page, 'Choose your name');
  expect(page.url()).toBe(`${url}/sign-in/provider`);
  await press(button(page, 'Make my account'));
  await sees(page, 'Somebody has that name already.');
  await expectAccessible(page);
  await field(page, 'Name').fill('Ada L');
  await press(button(page, 'Make my account'));
  await sees(page, `You are signed in as ${named('Ada L')}.`);
  await sees(page, 'and have no password here.');
  await expectAccessible(page);

  await press(button(page, 'Sign out'));
  await sees(page, 'You have signed out.');
  const used = answers.at(-1);
  await page.goto(used);
  await sees(page, 'This sign-in has been used already');
  await leave(page);
  await sees(page, `You are signed in as ${named('Ada L')}.`);
  const devTools = await page.context().newCDPSession(page);
  const { entries } = await devTools.send('Page.getNavigationHistory');
  const code = new URL(used).searchParams.get('code');
  expect(entries.map((entry) => entry.url).join() + server.log).not.toContain(code);

  // The server asks for this only ten minutes on.
  await page.route('**/accounts/me', async (route) => {
    const own = await (await route.fetch()).json();
    await route.fulfill({ json: { ...own, mustSignInAgain: true } });
  });
  const before = await sessionOf(page);
  await page.reload();
  await press(button(page, `Sign in again with ${named('School')}`));
  await page.unrouteAll({ behavior: 'wait' });
  await enterAs(page, 'ada');
  await field(page, 'New password').fill(password);
  expect((await sessionOf(page)).token).not.toBe(before.token);
  await press(button(page, 'Set password'));
  await sees(page, 'You have no recovery codes.');
});

test('a new account is nudged to make codes, recovers its password, and links the provider', async () => {
  expectFailedRequests(/status of 40[13]/);
  expectFailedRequests(atSchool);
  const page = await visit(`${url}/sign-up?next=/`, screens.phone);
  await submitCredentials(page, 'Sign up', 'Ben');
  await press(link(page, 'Make recovery codes'));
  await press(button(page, 'Make recovery codes'));
  await field(page.getByRole('dialog'), 'Password').fill(password);
  await press(button(page, 'Show the codes'));
  const downloading = page.waitForEvent('download');
  await press(button(page, 'Save as a file'));
  const code = (await readFile(await (await downloading).path(), 'utf8')).split('\n')[2];
  await expectAccessible(page);
  await press(button(page, 'I have kept them'));
  await sees(page, '8 codes are left');

  const other = await visit(`${url}/sign-in`, screens.phone);
  await press(link(other, 'Forgot your password?'));
  await field(other, 'Recovery code').fill('not a code');
  await field(other, 'Name').fill('ben');
  await field(other, 'New password').fill('a new password');
  await press(button(other, 'Set the new password'));
  await sees(other, 'The name or the code is wrong.');
  await expectAccessible(other);
  await field(other, 'Recovery code').fill(code.toUpperCase().replaceAll('-', ' '));
  await press(button(other, 'Set the new password'));
  await sees(other, '7 codes are left');

  await press(button(other, `Link ${named('School')}`));
  await enterAs(other, 'ben');
  await field(other.getByRole('dialog'), 'Password').fill('a new password');
  await press(button(other, 'Link'));
  await sees(other, 'or with your password.');
});
