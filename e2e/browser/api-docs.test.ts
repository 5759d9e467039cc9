import { execFileSync } from 'node:child_process';
import { startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { button, press, sees } from './testing/player';

const answerTo = (script) =>
  JSON.parse(
    execFileSync('bash', ['--norc', '-c', script], {
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    }),
  );

let url;
beforeAll(async () => {
  ({ url } = await startServer({ BASE_PATH: '/play/' }));
});

test('a link leads to a route, whose schemas open, and which fits the narrowest phone', async () => {
  const page = await visit(`${url}/api-docs#move`, {
    ...screens.phone,
    viewport: { width: 320, height: 640 },
  });
  const route = page.locator('#move');
  await sees(route, 'already-guessed');
  await page.waitForFunction(
    () => Math.abs(document.querySelector('#move').getBoundingClientRect().top) < 40,
  );

  for (const fold of [
    /of GameWithSteps/,
    /^ReverseHangmanGame$/,
    /of view$/,
    /^phase: "guessing"/,
    /of rounds$/,
  ]) {
    await press(route.locator('summary', { hasText: fold }));
  }
  await sees(route, 'Null for a round that a resignation cut short.');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  await press(
    page.getByRole('navigation', { name: 'Topics' }).getByRole('link', { name: 'Rooms' }),
  );
  expect(page.url()).toBe(`${url}/api-docs#rooms`);
});

test('a GET is tried from the page, and its curl line does the same', async () => {
  const page = await visit(`${url}/api-docs`, {
    ...screens.desktop,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const route = page.locator('#wordStats');
  await press(route.getByText('/stats/words'));
  await press(button(route, 'Send'));
  await sees(route, 'The server answered 200.');
  const answer = async () => JSON.parse(await route.getByLabel('The answer').textContent());
  expect(await answer()).toEqual({ items: [], next: null });

  expectFailedRequests(/status of 400/);
  await route.getByLabel('from').fill('$HOME "!');
  await press(button(route, 'Send'));
  await sees(route, 'The server answered 400.');
  await press(button(route, 'Copy'));
  await sees(route, 'Copied.');
  const command = await page.evaluate(() => navigator.clipboard.readText());
  expect(command).toBe(`curl "${url}/api/v1/stats/words?from=%24HOME%20%22%21"`);
  expect(answerTo(command)).toEqual({ ...(await answer()), requestId: expect.any(String) });

  await press(page.locator('#createGame > summary'));
  const lines = [/^TOKEN=/, /\/games"/].map((hasText) =>
    page.locator('pre', { hasText }).textContent(),
  );
  expect(answerTo((await Promise.all(lines)).join('\n'))).toMatchObject({ status: 'playing' });
});
