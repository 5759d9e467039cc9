import { scratchFolder, startServer } from '../testing/processes';
import { expectFailedRequests, overPlainHttp, screens, visit } from './testing/browser';
import {
  button,
  clock,
  guess,
  openPage,
  playRound,
  press,
  recordMoves,
  sees,
  seesHeading,
  seesKey,
  startMatch,
} from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

async function inMidRound(url = server.url) {
  const page = await visit(url);
  await startMatch(page, 'friend');
  await playRound(page, 'clock', 'oz');
  await seesKey(page, 'z');
  return page;
}

test("a reload keeps the round, and then the round's end", async () => {
  const page = await inMidRound();
  await page.reload();
  await seesKey(page, 'o', 'in the word');
  await guess(page, 'cl');
  await seesHeading(page, 'Hanged');

  await page.reload();
  await sees(page, 'this is the word that was sealed');
  await press(button(page, 'Next round'));
  await page.reload();
  await sees(page, 'Player 2, pick a secret word');
  expect(await page.title()).toBe('Round 2 of 4 · Reverse Hangman');
});

test('back leads home, and home leads back to the game', async () => {
  const page = await inMidRound();
  const game = page.url();
  await page.goBack();
  await press(page.getByRole('link', { name: 'Return to your game' }));
  await seesKey(page, 'z');
  expect(page.url()).toBe(game);
});

test('a move made while the server is gone is played when it is back', async () => {
  expectFailedRequests(/net::ERR_/);
  const DATA_DIR = scratchFolder();
  const first = await startServer({ DATA_DIR });
  const page = await inMidRound(first.url);
  const moves = recordMoves(page);

  await first.kill('SIGKILL');
  await guess(page, 'q');
  await sees(page, 'The server is not answering.');
  await startServer({ DATA_DIR, PORT: new URL(first.url).port });

  await seesKey(page, 'q');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect(moves.length).toBeGreaterThan(1);
  expect(new Set(moves.map(({ key }) => key)).size).toBe(1);
});

test('offline, the page says so, and goes on when the network is back', async () => {
  expectFailedRequests(/net::ERR_INTERNET_DISCONNECTED/);
  const page = await inMidRound();
  await page.context().setOffline(true);
  await guess(page, 'q');
  await sees(page, 'You are offline.');
  await page.context().setOffline(false);
  await seesKey(page, 'q');
  expect(await page.getByRole('progressbar').getAttribute('aria-valuetext')).toBe('16 to go');
});

test('a token that the server refuses is replaced by a new guest', async () => {
  expectFailedRequests(/status of 401/);
  const page = await visit(server.url);
  await page.evaluate(() => {
    const session = { token: 'stale', player: { id: 'gone', name: 'Gone' } };
    localStorage['reverse-hangman:session'] = JSON.stringify(session);
  });
  await page.reload();
  await startMatch(page, 'computer');
  expect(await page.evaluate(() => localStorage['reverse-hangman:session'])).not.toContain('stale');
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

test('a finished game opens from history once the live one has expired', async () => {
  expectFailedRequests(/status of 404/);
  const page = await inMidRound();
  await press(button(page, 'Resign'));
  await press(button(page, 'Player 1 resigns'));
  await sees(page, 'Player 2 wins!');
  const record = page.url().replace('/games/', '/api/v1/history/');
  while (!(await page.request.get(record)).ok()) await page.waitForTimeout(25);

  await page.route('**/api/v1/games/*', (route) =>
    route.fulfill({ status: 404, json: { code: 'not-found', detail: 'It has expired.' } }),
  );
  await page.reload();
  await sees(page, 'Player 1 resigned. Player 2 wins!');
  expect(await page.getByRole('term').textContent()).toBe('clock');
});

test('under a base path, pages, assets, links and the API all work', async () => {
  const { url } = await startServer({ BASE_PATH: '/games/' });
  const site = `${new URL(url).origin}/games/`;
  const page = await inMidRound(site);
  expect(page.url()).toMatch(`${site}games/`);
  await page.reload();
  await seesKey(page, 'z');
  await openPage(page, 'Rules');
  expect(page.url()).toBe(`${site}rules`);
});
