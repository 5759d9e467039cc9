import type { Page } from 'playwright-core';
import { account, recorded, serveHere } from '../../frontend/src/testing/set-up';
import { expectFailedRequests, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { turnTo } from './testing/player';

const narrowestPhone = { width: 320, height: 640 };
/** A window of 1280×800 at 200%. */
const zoomedIn = { width: 640, height: 400 };

// German has the longer words.
const screen = { locale: 'de', viewport: narrowestPhone };

const server = await serveHere();

const widthOf = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return document.documentElement.scrollWidth;
  });

async function expectEachToFit(page: Page, paths: string[]) {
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
    expectFailedRequests(/status of 404/);
    await expectEachToFit(await visit(`${server.url}/sign-in`, screen), [
      ...['/', '/tutorial', '/hangman', '/villain', '/ghost', '/hashi', '/hashi/print'],
      ...['/rules', '/hangman/rules', '/ghost/rules', '/hashi/rules'],
      ...[
        '/daily',
        '/daily/archive',
        '/rooms',
        '/party',
        '/tournaments/new',
        '/ranked',
        '/leaderboard',
        '/friends',
        '/lists',
        '/settings',
        '/api-docs',
      ],
      ...['/my-games', '/my-record', '/statistics', '/account', '/sign-in', '/sign-up'],
      ...['/rooms/CCCCCC', '/players/nobody', '/games/no-such-game', '/hashi/board/3x1m2:1b'],
      ...['/hashi/print?board=7x7m2:2b2b3', '/no/such/page'],
    ]);
  });

  test("on a player's pages", async () => {
    expectFailedRequests(/status of 404/);
    const ann = await account(server.url, 'Annabella-Magdalena');
    const unfinished = await ann.start();
    const { id } = await recorded(ann, await ann.finish(await ann.start()));
    const list = await ann.post('/dictionaries?language=de').type('text').send('Gletscher');
    const room = await ann.post('/rooms', { kind: 'reverse-hangman' });
    const settings = { dictionary: list.body.id };
    const homework = (await ann.post('/challenges', { kind: 'hangman', settings })).body;
    await (
      await account(server.url, 'Maximiliane-Friederike')
    ).post(`/challenges/${homework.code}/games`);

    await expectEachToFit(await visitAs(ann, '/settings', screen), [
      ...[`/games/${id}`, `/games/${id}/review`, `/games/${id}/replay`],
      `/games/${unfinished.id}/replay`,
      ...['/my-games', '/my-record', '/statistics', '/account', `/players/${ann.id}`],
      ...[`/lists/${list.body.id}`, '/hashi/board/5x5m2:4a2c3b23e3a1a3a4a3'],
      ...[`/lists/${list.body.id}/homework`, `/c/${homework.code}/results`],
      `/rooms/${room.body.code}`,
    ]);
  });
});
