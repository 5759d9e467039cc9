import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { root, scratchFolder, startEntry, startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectFit } from './testing/checks';
import { boardIdOn, solveBoard } from './testing/hashi';
import { link } from './testing/online';
import {
  button,
  guess,
  playOutRound,
  press,
  sees,
  seesHeading,
  seesKey,
  startMatch,
  submitWord,
  wordField,
  yourKeyboard,
} from './testing/player';

const mark = 'Played on this device';

beforeEach(() => expectFailedRequests(/net::ERR_/));

const keptFiles = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(kept.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

/** A newcomer who has opened home, and nothing else. */
async function arrive(server, screen, entries) {
  const page = await visit(`${server.url}/`, { ...screen, serviceWorkers: 'allow' }, entries);
  await eventually(async () =>
    expect(await keptFiles(page)).toContain(`${server.url}/api/v1/dictionaries/en`),
  );
  return page;
}

/** A service worker's own fetches can escape the browser's switch, so the server goes too. */
async function takeOff(page, server) {
  await server.kill();
  await page.context().setOffline(true);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** Only the device knows the word. */
const secretOn = (page) =>
  page.evaluate(() => {
    const saves = JSON.parse(localStorage['reverse-hangman:device-saves']);
    return saves[location.pathname.split('/').at(-1)].state.stage.round.secret.letters;
  });

async function solveHangman(page, guessed) {
  const letters = [...new Set(await secretOn(page))].filter((letter) => letter !== guessed);
  await guess(page, letters.join(''));
  await seesHeading(page, 'Solved');
}

const withoutBoxes = { 'reverse-hangman:hangman-options': '{"powerUps":false}' };

test('in flight mode, each of the three games is played to its end, with a reload', async () => {
  const server = await startServer({ BASE_PATH: '/games/' });
  const options = { 'reverse-hangman:match-options': '{"rounds":2}', ...withoutBoxes };
  const page = await arrive(server, screens.phone, options);

  // The page has fetched nothing for it, and the worker only what is needed.
  const { home } = JSON.parse(readFileSync(`${root}/dist/website/pages/scripts.json`));
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const scripts = fetched.filter((url) => url.endsWith('.js'));
  expect(scripts.map((url) => url.slice(server.url.length + 1)).sort()).toEqual(
    Object.keys(home).sort(),
  );
  expect(fetched.join()).not.toContain('/dictionaries');
  expect((await keptFiles(page)).join()).not.toMatch(/swagger|\/de-|room-page|statistics/);

  await takeOff(page, server);
  const asked = [];
  page.on(
    'request',
    (request) => /\/api\/.*(device-|check)/.test(request.url()) && asked.push(request.url()),
  );
  await page.reload();
  await startMatch(page, 'computer');
  await sees(page, mark);
  await guess(page, 'q');
  await button(page, /^Q, /).waitFor();
  await page.goto(`${server.url}/`);
  await press(link(page, 'Your game on this device'));
  await button(page, /^Q, /).waitFor();
  await page.reload();
  await button(page, /^Q, /).waitFor();
  await expectFit(page);
  await playOutRound(page, 'zxjvkwfybghmpdcultsnroiae');
  await press(button(page, 'Next round'));
  await wordField(page).fill('syzygy');
  await sees(page, 'Not among the everyday words on this device.');
  await submitWord(page, 'clock');
  await press(button(page, 'Skip ahead'));
  await playOutRound(page);
  await press(button(page, 'See the result'));
  await button(page, 'Play again').waitFor();
  expect(await page.locator('main a').allTextContents()).toHaveLength(1);
  await press(button(page, 'Play again'));
  await press(button(page, /^Quick opening/));
  await button(page, /, (crossed out|in the word)$/)
    .first()
    .waitFor();

  await page.goto(`${server.url}/hangman`);
  await press(button(page, 'Guess a word'));
  await sees(page, mark);
  const [first] = await secretOn(page);
  await guess(page, first);
  await seesKey(page, first, 'in the word');
  await page.reload();
  await seesKey(page, first, 'in the word');
  await solveHangman(page, first);

  await page.setViewportSize(screens.desktop.viewport);
  await page.goto(`${server.url}/hashi`);
  await press(button(page, 'Play a new board'));
  await sees(page, mark);
  const boardId = await boardIdOn(page);
  await page.reload();
  expect(await boardIdOn(page)).toBe(boardId);
  await solveBoard(page);
  await sees(page, /^Solved in/);
  expect(await page.locator('main a[href*=replay]').count()).toBe(0);

  await page.goto(`${server.url}/hashi/board/357234569`);
  await sees(page, mark);
  expect(await boardIdOn(page)).toBe('7x7m2:2aaa3a2aaaaaaa2aa1aa4aaaaaaa3aaa7a5aaaaaaa2aaa6a3');

  await page.goto(`${server.url}/hashi`);
  await press(button(page, 'Race the computer'));
  await boardIdOn(page);
  await sees(page, mark);
  expect(asked).toEqual([]);
}, 180_000);

/** A copy of the built server, in whose website every script, style sheet and text has a new name. */
function nextVersion() {
  const folder = scratchFolder();
  const filter = (path) => basename(path) !== 'dictionaries' && !/\.(gz|br)$/.test(path);
  cpSync(join(root, 'dist'), join(folder, 'dist'), { recursive: true, filter });
  for (const name of ['dist/dictionaries', 'node_modules', 'package.json'])
    symlinkSync(join(root, name), join(folder, name));

  const website = join(folder, 'dist/website');
  const assets = new Set(readdirSync(join(website, 'assets')));
  const renamed = (name) => (assets.has(name) ? name.replace(/\.\w+$/, '-next$&') : name);
  for (const file of readdirSync(website, { recursive: true })) {
    const path = join(website, file);
    if (/\.(js|css|html)$/.test(file) && !file.includes('swagger')) {
      const text = readFileSync(path, 'utf8')
        .replace(/(?<![\w.-])[\w.-]+/g, renamed)
        .replaceAll('"revision":"', '"revision":"next');
      writeFileSync(path, text);
    }
    renameSync(path, join(path, '..', renamed(basename(path))));
  }
  return join(folder, 'dist/cli.js');
}

test('a new version takes over in the middle of a game, which goes on', async () => {
  const server = await startServer();
  const page = await arrive(server, screens.desktop, withoutBoxes);
  await takeOff(page, server);
  await press(link(page, /^Hangman/));
  await press(button(page, 'Guess a word'));
  await yourKeyboard(page).waitFor();
  const [first] = await secretOn(page);
  await page.evaluate(() => (window.isSameDocument = true));

  const next = await startEntry([nextVersion(), 'serve'], { PORT: new URL(server.url).port });
  await page.context().setOffline(false);
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
    await (await serviceWorker.ready).update();
    await changed;
  });
  await guess(page, first);
  await seesKey(page, first, 'in the word');
  const game = page.url();

  // The server no longer has the code of this tab's other pages.
  await press(link(page, 'Rules'));
  await seesHeading(page, 'Rules');
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);

  await page.goto(game);
  await eventually(async () => {
    const assets = (await keptFiles(page)).filter((url) => url.includes('/assets/'));
    expect(assets.filter((url) => !url.includes('-next.'))).toEqual([]);
  });
  await takeOff(page, next);
  await page.reload();
  await seesKey(page, first, 'in the word');
  await solveHangman(page, first);
}, 180_000);
