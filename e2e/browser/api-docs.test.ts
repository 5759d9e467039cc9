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

// Swagger UI needs seconds of processor time to start, and a busy machine several times that.

async function open(address, screen) {
  const page = await visit(address, screen);
  page.setDefaultTimeout(60_000);
  return page;
}

const routeIn = (page, name) => page.locator(`.opblock[id$="-${name}"]`);

const reachesTop = (page, selector) =>
  page.waitForFunction(
    (selector) => Math.abs(document.querySelector(selector)?.getBoundingClientRect().top) < 40,
    selector,
  );

/** Sends the call of an open route, and gives the answer and the curl line that the page shows. */
async function execute(route, status) {
  await press(button(route, 'Execute'));
  const answer = route.locator('.live-responses-table .response', { hasText: String(status) });
  return {
    body: JSON.parse(await answer.locator('.highlight-code pre').textContent()),
    curl: await route.locator('pre.curl').textContent(),
  };
}

let url;
beforeAll(async () => {
  ({ url } = await startServer({ BASE_PATH: '/play/' }));
});

test('a link leads to a route, whose schema opens, and which fits the narrowest phone', async () => {
  const page = await open(`${url}/api-docs#move`, {
    ...screens.phone,
    viewport: { width: 320, height: 640 },
  });
  const route = routeIn(page, 'move');
  await sees(route, 'already-guessed');
  await reachesTop(page, '.opblock[id$="-move"]');

  await press(route.locator('.responses-wrapper').getByRole('tab', { name: 'Schema' }).first());
  await sees(route, 'GameWithSteps');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test('a link leads to a topic, and opening a route puts it into the address', async () => {
  const page = await open(`${url}/api-docs#rooms`);
  await reachesTop(page, '[data-tag="Rooms"]');
  await press(routeIn(page, 'wordStats').locator('.opblock-summary-control'));
  expect(page.url()).toBe(`${url}/api-docs#wordStats`);
});

test('a GET is tried from the page, and its curl line does the same', async () => {
  const page = await open(`${url}/api-docs#wordStats`, {
    ...screens.desktop,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const route = routeIn(page, 'wordStats');
  expect((await execute(route, 200)).body).toEqual({ items: [], next: null });

  expectFailedRequests(/status of 400/);
  await route.getByPlaceholder('from').fill('$HOME "!');
  const { body, curl } = await execute(route, 400);
  await press(route.locator('.curl-command .copy-to-clipboard button'));
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(curl);
  expect(curl).toContain(`'${url}/api/v1/stats/words?`);
  expect(curl).toContain('from=%24HOME%20%22%21');
  expect(answerTo(curl)).toEqual({ ...body, requestId: expect.any(String) });
});

test("calls and curl lines carry the visitor's token, of which Swagger keeps no copy", async () => {
  const page = await open(`${url}/api-docs#createGame`);
  await press(button(page, 'Get a token as a guest'));
  await sees(page, 'sent with your token');
  const { body, curl } = await execute(routeIn(page, 'createGame'), 201);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const { token, player } = JSON.parse(stored['reverse-hangman:session']);

  expect(JSON.stringify(body.seats)).toContain(player.id);
  expect(curl).toContain(`Authorization: Bearer ${token}`);
  expect(answerTo(curl)).toMatchObject({ status: 'playing' });
  expect(stored).not.toHaveProperty('authorized');
});

test('Swagger UI is fetched for this page alone, and is credited', async () => {
  const page = await open(url);
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await page.getByRole('link', { name: 'API', exact: true }).waitFor();
  expect(await fetched()).not.toMatch(/api-docs|swagger/);
  await press(page.getByRole('link', { name: 'API', exact: true }));
  await routeIn(page, 'move').waitFor();
  expect(await fetched()).toMatch(/api-docs/);
  expect(await (await fetch(`${url}/licences.txt`)).text()).toMatch(
    /swagger-ui-dist \d[^]*Apache License/,
  );
});
