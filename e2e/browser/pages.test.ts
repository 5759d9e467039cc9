import { clock, serveHere } from '../../frontend/src/testing/set-up';
import { expectFailedRequests, overPlainHttp, screens, visit } from './testing/browser';
import { expectInFirstScreen, expectNoScrolling } from './testing/checks';
import {
  button,
  guess,
  key,
  openPage,
  playRound,
  press,
  sees,
  seesHeading,
  seesKey,
  startMatch,
} from './testing/player';

const server = await serveHere();

test('a first visitor’s second tap is a guess, and the button for it stays in a phone’s first screen', async () => {
  const page = await visit(server.url, screens.phone);
  await button(page, 'Play the computer').waitFor();
  await sees(page, 'Cross out the letters that are not in the secret word');
  await expectInFirstScreen(button(page, 'Play the computer'));
  await expectInFirstScreen(page.getByLabel('Got a code?'));
  const start = await button(page, 'Play the computer').boundingBox();
  await press(button(page, 'Play the computer'));
  await sees(page, /^Get through \d+ letters/);
  await press(key(page, 'z'));
  await button(page, /^Z, /).waitFor();

  await press(page.getByRole('link', { name: 'Reverse Hangman' }));
  const note = await page.getByRole('link', { name: 'Return to your game' }).boundingBox();
  expect(note.y).toBeLessThan((await page.getByRole('heading', { level: 1 }).boundingBox()).y);
  expect((await button(page, 'Play the computer').boundingBox()).y).toBeCloseTo(start.y, 0);
});

test('the tutorial teaches the clock round without the server', async () => {
  const page = await visit(server.url, screens.phone);
  const calls = [];
  page.on(
    'request',
    (request) =>
      /\/api\/v1\/(?!daily$|cookies$|site$)/.test(request.url()) && calls.push(request.url()),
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

test('a round works with storage blocked and over plain HTTP', async () => {
  const page = await visit(overPlainHttp(server.url), {
    ...screens.desktop,
    serviceWorkers: 'allow',
  });
  expect(
    await page.evaluate(() => [isSecureContext, 'subtle' in crypto, 'serviceWorker' in navigator]),
  ).toEqual([false, false, false]);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await page.reload();
  await startMatch(page, 'friend');
  await playRound(page, 'clock', clock.hanged);
  expect(await page.getByText(/sealed/).textContent()).toMatch(/^Fair play/);
});

test('under a base path, pages, assets, links and the API all work', async () => {
  const { url } = await serveHere({ BASE_PATH: '/games/' });
  const site = `${new URL(url).origin}/games/`;
  const page = await visit(site);
  await startMatch(page, 'friend');
  await playRound(page, 'clock', 'z');
  await seesKey(page, 'z');
  expect(page.url()).toMatch(`${site}games/`);
  await page.reload();
  await seesKey(page, 'z');
  await openPage(page, 'Rules');
  expect(page.url()).toBe(`${site}rules`);
});
