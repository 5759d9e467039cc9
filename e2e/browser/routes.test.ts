import type { Page } from 'playwright-core';
import { guest } from '../testing/players';
import { startServer } from '../testing/processes';
import { visit } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { password } from './testing/online';
import { recorded, visitAs } from './testing/records';

const narrowestPhone = { width: 320, height: 640 };
/** A window of 1280×800 at 200%. */
const zoomedIn = { width: 640, height: 400 };

// German has the longer words.
const screen = { locale: 'de', viewport: narrowestPhone };

let server;
beforeAll(async () => {
  server = await startServer();
});

/** Goes there as the back button would, which spares loading the site and axe for each page. */
async function turnTo(page: Page, path: string) {
  await page.evaluate((address) => {
    document.title = '';
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await page.waitForFunction(
    () => document.title !== '' && !document.querySelector('main [role=status] > svg'),
  );
}

const widthOf = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return document.documentElement.scrollWidth;
  });

async function expectEachToFit(page: Page, paths: string[]) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  for (const path of paths) {
    await turnTo(page, path);
    for (const size of [zoomedIn, narrowestPhone]) {
      await page.setViewportSize(size);
      expect({ path, width: await widthOf(page) }).toEqual({ path, width: size.width });
    }
    await expectAccessible(page).catch((cause) => {
      throw new Error(`axe objects to ${path}`, { cause });
    });
  }
}

describe('at 320 px and at 200% zoom nothing scrolls sideways, and axe finds nothing', () => {
  test("on a visitor's pages", async () => {
    await expectEachToFit(await visit(`${server.url}/sign-in`, screen), [
      ...['/', '/tutorial', '/hangman', '/villain', '/ghost', '/hashi', '/hashi/print'],
      ...['/rules', '/hangman/rules', '/ghost/rules', '/hashi/rules'],
      ...['/daily', '/rooms', '/ranked', '/leaderboard', '/lists', '/settings', '/api-docs'],
      ...['/sign-in', '/sign-up', '/no/such/page'],
    ]);
  }, 120_000);

  test("on a player's pages", async () => {
    const ann = await guest(server.url, 'Ann');
    const account = await ann.post('/accounts', { name: 'Annabella-Magdalena', password });
    Object.assign(ann, { token: account.body.token }, account.body.player);
    const { id } = await recorded(ann, await ann.finish(await ann.start()));
    const list = await ann.post('/dictionaries?language=de').type('text').send('Gletscher');
    const room = await ann.post('/rooms', { kind: 'reverse-hangman' });

    await expectEachToFit(await visitAs(ann, '/settings', screen), [
      ...[`/games/${id}`, `/games/${id}/review`, `/games/${id}/replay`],
      ...['/my-games', '/my-record', '/statistics', '/account', `/players/${ann.id}`],
      ...[`/lists/${list.body.id}`, '/hashi/board/5x5m2:4a2c3b23e3a1a3a4a3'],
      `/rooms/${room.body.code}`,
    ]);
  }, 120_000);
});
