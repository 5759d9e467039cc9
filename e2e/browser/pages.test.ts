import { startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectNoScrolling } from './testing/checks';
import { button, guess, key, press, sees, seesHeading } from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

test('a first visitor’s second tap is a guess, and home fits a phone before and after', async () => {
  const page = await visit(server.url, screens.phone);
  await sees(page, 'Cross out the letters that are not in the secret word');
  await expectNoScrolling(page);
  await press(button(page, 'Play the computer'));
  await sees(page, /^Get through \d+ letters/);
  await press(key(page, 'z'));
  await button(page, /^Z, /).waitFor();

  await press(page.getByRole('link', { name: 'Reverse Hangman' }));
  await sees(page, 'Return to your game');
  await expectNoScrolling(page);
});

test('the tutorial teaches the clock round without the server', async () => {
  const page = await visit(server.url, screens.phone);
  const calls = [];
  page.on(
    'request',
    (request) => /\/api\/v1\/(?!daily$|cookies$)/.test(request.url()) && calls.push(request.url()),
  );
  await press(page.getByRole('link', { name: /Learn it in a minute/ }));

  for (const [advice, letters] of [
    ['Z looks safe', 'kz'],
    ['see what O does', 'o'],
    ['hit a letter on purpose', 'c'],
    ['reach the goal', 'tv'],
  ]) {
    await sees(page, advice);
    await expectNoScrolling(page);
    await guess(page, letters);
  }
  await press(button(page, /^Continue 2 points/));
  await guess(page, 'pqrsu');
  await seesHeading(page, 'Clean Sweep');
  expect(calls).toEqual([]);

  await press(button(page, 'Play the computer'));
  await sees(page, 'Round 1 of 4');
});

test.each([
  ['/rules', 'Rules'],
  ['/ghost/rules', 'The rules of Ghost'],
  ['/hashi', 'Hashi'],
  ['/hashi/print', 'Hashi on paper'],
  ['/my-games', 'My games'],
  ['/my-record', 'My record'],
  ['/statistics', 'Statistics'],
  ['/rooms', 'Find room'],
  ['/rooms/CCCCCC', 'No such room'],
  ['/ranked', 'Ranked'],
  ['/leaderboard', 'Leaderboard'],
  ['/players/nobody', 'No such player'],
  ['/account', 'Account'],
  ['/settings', 'Settings'],
  ['/sign-in', 'Sign in'],
  ['/sign-up', 'Sign up'],
  ['/no/such/page', 'Nothing on this board'],
  ['/games/no-such-game', 'Nothing on this board'],
])('%s opens as "%s", and does not scroll sideways at 320 px', async (path, title) => {
  expectFailedRequests(/status of 404/);
  const page = await visit(server.url + path, { viewport: { width: 320, height: 640 } });
  await seesHeading(page, title);
  await page.waitForFunction((name) => document.title === `${name} · Reverse Hangman`, title);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('a keyboard skips the header, and coming back finds the page where it was left', async () => {
  const page = await visit(`${server.url}/statistics`, screens.phone);
  const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
  await page.getByText('Nothing to count yet.').nth(4).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await focused('main');

  await button(page, 'Menu').press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await focused('[aria-label=Menu][aria-expanded=false]');

  await page.evaluate(() => scrollTo(0, 1000));
  await page.getByRole('link', { name: 'Settings' }).dispatchEvent('click');
  await page.waitForFunction(() => document.title.startsWith('Settings') && scrollY === 0);
  await focused('main');
  await page.goBack();
  await page.waitForFunction(() => document.title.startsWith('Statistics') && scrollY === 1000);
});

test('a page whose code cannot be fetched opens by itself as soon as it can', async () => {
  expectFailedRequests(/Failed to|Unable to preload/);
  const page = await visit(server.url);
  await seesHeading(page, 'Hangman, but backwards.');

  // After an upgrade the old files are gone, and a reload learns the names of the new ones.
  await page.route('**/settings-page-*.js', (route) => route.fulfill({ status: 404 }), {
    times: 1,
  });
  await press(page.getByRole('link', { name: 'Settings' }));
  await seesHeading(page, 'Settings');

  await page.context().setOffline(true);
  await press(page.getByRole('link', { name: 'Rules' }));
  await sees(page, 'You are offline.');
  await page.context().setOffline(false);
  await seesHeading(page, 'Rules');

  // Code that stays away does not make the page reload for ever.
  await page.route('**/api-docs-page-*.js', (route) => route.fulfill({ status: 404 }));
  await press(page.getByRole('contentinfo').getByRole('link', { name: 'API' }));
  await button(page, 'Reload').waitFor();
  await press(page.getByRole('link', { name: 'Credits' }));
  await sees(page, 'Patrick');
});

test('the statistics say when they cannot be had, and come back by themselves', async () => {
  expectFailedRequests(/status of 502/);
  const page = await visit(server.url);
  await page.route('**/stats/**', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
  await press(page.getByRole('link', { name: 'Statistics' }));
  await sees(page, 'The server is not answering.');
  await page.unrouteAll();
  await page.getByText('Nothing to count yet.').nth(4).waitFor();
  await sees(page, 'No word has been chosen 3 times yet.');
  expect(await page.getByRole('alert').count()).toBe(0);
});
