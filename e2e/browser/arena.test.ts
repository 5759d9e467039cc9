import type { Page } from 'playwright-core';
import { account, guest, named, visitor, word } from '../../frontend/src/testing/set-up';
import { clockAhead } from '../testing/clock';
import { scratchFolder, startServer } from '../testing/processes';
import { begin, guests, watch } from '../testing/sockets';
import { nextGameOf } from '../testing/tournaments';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible, expectFit, expectNoScrolling } from './testing/checks';
import { codeOf, field, gameOf, link, region, sessionOf } from './testing/online';
import { button, press, sees, seesHeading, turnTo, yourKeyboard } from './testing/player';

const env = { DATA_DIR: scratchFolder() };
const server = await startServer(env);
const { url } = server;

const choose = (page: Page, name: string) => press(page.getByRole('radio', { name, exact: true }));

async function join(page: Page, name: string) {
  await field(page, 'Your name').fill(name);
  await press(button(page, 'Join the tournament'));
}

/** Waits until the page has been taken into a game other than this one. */
async function nextGame(page: Page, last?) {
  await page.waitForURL(
    ({ pathname }) => /^\/games\//.test(pathname) && !pathname.includes(last?.id),
  );
  await link(page, /^Place \d of \d$/).waitFor();
  return gameOf(page);
}

const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });

test('the Watch page offers something to do, and then lists what begins', async () => {
  const page = await visit(`${url}/watch`, screens.phone);
  await sees(page, 'Nothing is on just now.');
  await expectAccessible(page);

  const host = await account(url, 'Gus');
  const open = (title, more) =>
    host.post('/tournaments', { kind: 'ghost', title, minutes: 30, ...more }).expect(201);
  await open('Open now', { visibility: 'public' });
  await open('Open later', { visibility: 'public', waitMinutes: 60 });
  await open('Among us');
  await begin(await guests(url, 'Hal', 'Ida'), { visibility: 'public' });

  await region(page, 'Games')
    .getByRole('link', { name: /Hal.*Ida/ })
    .waitFor();
  await sees(page, 'Open later');
  const titles = region(page, 'Tournaments').locator('strong');
  expect(await titles.allTextContents()).toEqual(['Open now', 'Open later']);
  await expectAccessible(page);
  await press(link(page, /^Open now/));
  await sees(page, 'A public tournament is for players with an account.');
});

test('an arena of six, with a latecomer who cannot use WebSockets and a leaver, to the podium', async () => {
  const ann = await visit(`${url}/tournaments/new`, screens.phone);
  await field(ann, 'Title').fill('Friday club');
  await field(ann, 'Your name').fill('Ann');
  await choose(ann, 'Now');
  await choose(ann, '120 s');
  await expectAccessible(ann);
  await button(ann, 'Open the tournament').dblclick();
  await press(button(ann, 'Join the tournament'));
  await sees(ann, 'It takes one more player.');
  const code = codeOf(ann);
  const path = `/tournaments/${code}`;

  const screen = await visit(`${url}/t/${code}/screen`);
  await seesHeading(screen, '1 player is in');
  await expectFit(screen);

  const bob = await visit(url, screens.phone);
  await bob.getByPlaceholder(/code/i).fill(code.toLowerCase());
  await press(button(bob, 'Join by code'));
  await join(bob, 'Bob');
  let game = await nextGame(ann);
  expect(await nextGame(bob)).toEqual(game);

  await bob.goBack();
  await press(link(bob, 'Return to your game'));
  const annByApi = visitor(url, (await sessionOf(ann)).token);
  const bobByApi = visitor(url, (await sessionOf(bob)).token);
  const { toMove, yourSeats } = await annByApi.game(game.id);
  const [wordmaster, guesser] = yourSeats.includes(toMove[0]) ? [annByApi, bob] : [bobByApi, ann];
  await wordmaster.play(game, word('clock'));
  await yourKeyboard(guesser).waitFor();
  await expectFit(guesser);
  await guesser.setViewportSize({ width: 320, height: 640 });
  const place = link(guesser, /^Place \d of \d$/);
  expect(await place.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
  await guesser.setViewportSize(screens.phone.viewport);

  async function arrive(name: string) {
    const player = await guest(url, name);
    await watch(player, { tournamentCode: code });
    await player.post(`${path}/players`).expect(200);
    return player;
  }
  const [di, eve] = [await arrive('Di'), await arrive('Eve')];
  const disGame = await nextGameOf(di, path);
  await arrive('Fay');

  const cy = await visit(`${url}/watch`);
  await cy.addInitScript(() => {
    window.WebSocket = function blocked() {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await cy.goto(`${url}/t/${code}`);
  await join(cy, 'Cy');
  const cysGame = await nextGame(cy);

  await press(button(bob, 'Break afterwards'));
  await button(bob, 'Cancel my break').waitFor();
  await press(button(bob, 'Resign'));
  await press(button(bob, 'Yes, resign'));
  await sees(ann, '+2 points');
  await sees(bob, 'You are taking a break.');
  expect(await button(ann, 'Rematch').count()).toBe(0);
  await expectAccessible(ann);
  await press(link(bob, 'To the table'));

  // Who loses without a move is paused, so Ann meets Eve, and then Di once she is back.
  const resign = (player, lost) => player.attempt(lost, { type: 'resign' }).expect(200);
  await resign(di, disGame);
  game = await nextGame(ann, game);
  await resign(eve, game);
  await rowOf(screen, 'Ann')
    .getByRole('img', { name: /on a streak/ })
    .waitFor();
  await rowOf(screen, 'Bob').getByRole('img', { name: 'taking a break' }).waitFor();
  await expectFit(screen);
  await expectAccessible(bob);
  await di.post(`${path}/players`).expect(200);
  game = await nextGame(ann, game);
  await press(button(ann, 'Break afterwards'));
  await button(ann, 'Cancel my break').waitFor();
  await resign(di, game);
  await sees(ann, '+4 points');
  await ann.goBack();
  await sees(ann, 'You are in place 1 of 6, with 8 points.');

  await press(link(bob, `Watch ${named('Cy')} play`));
  expect(await nextGame(bob)).toEqual(cysGame);
  await expectNoScrolling(bob);

  expectFailedRequests(/net::ERR_|WebSocket handshake|status of 503/);
  await server.kill();
  await startServer({ ...env, PORT: new URL(url).port, ...clockAhead(2 * 3_600_000) });
  await sees(cy, 'Time is up: this game no longer counts.');
  await ann.reload();
  for (const page of [screen, ann]) {
    await seesHeading(page, `${named('Ann')} wins!`);
    const steps = page.getByRole('list', { name: 'The podium' }).getByRole('listitem');
    expect(await steps.allTextContents()).toEqual([
      expect.stringMatching(/Ann.*8 points/),
      expect.stringMatching(/Eve.*2 points/),
    ]);
  }
  await sees(ann, 'You finished in place 1 of 6, with 8 points.');
  await expectFit(screen);
  await expectAccessible(ann);

  await press(rowOf(ann, 'Ann').getByRole('button'));
  await link(ann, /^Game 3: won.*\+4$/).waitFor();
  await turnTo(ann, '/watch');
  await region(ann, 'Your tournaments').getByText('Friday club').waitFor();
  expect(await region(ann, 'Your tournaments').getByRole('link').count()).toBe(1);
}, 180_000);
