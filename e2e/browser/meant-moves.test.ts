import {
  clock,
  guesses,
  onlineMatch,
  serveHere,
  visitor,
  word,
} from '../../frontend/src/testing/set-up';
import { scratchFolder, startServer } from '../testing/processes';
import { expectFailedRequests, screens, visitAs } from './testing/browser';
import { gameOf, inLobby, link, region, sessionOf } from './testing/online';
import {
  button,
  guess,
  openMatch,
  press,
  recordMoves,
  sees,
  seesHeading,
  seesKey,
  settled,
} from './testing/player';

const { url } = await serveHere();
const sameOnAnotherDevice = async (page) => visitor(url, (await sessionOf(page)).token);

test('a letter tapped offline is not played on the next word, and the player is told', async () => {
  expectFailedRequests(/net::ERR_|status of 409|WebSocket connection/);
  const page = await openMatch(url, [word('clock'), ...guesses('z')], { screen: screens.phone });
  await seesKey(page, 'z');
  await page.context().setOffline(true);
  await guess(page, 'e');

  const elsewhere = await sameOnAnotherDevice(page);
  await elsewhere.play(gameOf(page), guesses(clock.hanged), word('planet'));
  await page.context().setOffline(false);
  await sees(page, 'That came too late');
  expect((await elsewhere.game(gameOf(page).id)).view).toMatchObject({ round: 2, guessed: [] });
});

test('a tap or an Enter that follows the letter at the goal makes no decision', async () => {
  const played = [word('clock'), ...guesses(clock.goalUnhurt.slice(0, -1))];
  const page = await openMatch(url, played, { screen: screens.phone });
  await page.clock.install();
  await page.reload();
  await seesKey(page, clock.goalUnhurt.at(-2));
  await settled(page);

  // The page's time stands still but for the 0.45 s, however slow the machine is.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.keyboard.type(clock.goalUnhurt.at(-1));
  const bank = button(page, /^Bank/);
  const { x, y, width, height } = await bank.boundingBox();
  const moves = recordMoves(page);
  await page.clock.runFor(450);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await bank.press('Enter');

  await page.clock.resume();
  await press(button(page, /^Continue/));
  await guess(page, 'xyz');
  await seesHeading(page, 'Royal Sweep');
  expect(moves[0].type).toBe('continue');
});

test('letters typed past the goal are not played after it', async () => {
  const page = await openMatch(url, [word('clock'), ...guesses(clock.goalUnhurt.slice(0, -3))]);
  const last = clock.goalUnhurt.slice(-3);
  const moves = recordMoves(page);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/moves*', (route) => held.then(() => route.continue()));
  await guess(page, `${last}clo`);
  release();

  await press(button(page, /^Continue/));
  await guess(page, 'x');
  await seesKey(page, 'x');
  expect(moves.map(({ letter }) => letter).join('')).toBe(`${last}x`);
});

async function inMidRound(serverUrl) {
  const page = await openMatch(serverUrl, [word('clock'), ...guesses('oz')]);
  await seesKey(page, 'z');
  return page;
}

test('a move made while the server is gone is played when it is back', async () => {
  expectFailedRequests(/net::ERR_|WebSocket connection/);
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
  expectFailedRequests(/net::ERR_|WebSocket connection/);
  const page = await inMidRound(url);
  await page.context().setOffline(true);
  await guess(page, 'q');
  await sees(page, 'You are offline.');
  await page.context().setOffline(false);
  await seesKey(page, 'q');
  expect(await page.getByRole('progressbar').getAttribute('aria-valuetext')).toBe('16 to go');
});

test("a letter that a teammate has just played is no error, and resigning is the team's", async () => {
  const { players, game, path } = await onlineMatch(url, ['Ann', 'Bob', 'Cat']);
  const [, rival, teammate] = players;
  await teammate.play(game, word('clock'));
  await rival.play(game, guesses(clock.hanged), word('clock'));
  const ann = await visitAs(players[0], path);
  let overtaken;
  await ann.routeWebSocket(/live$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (text) => {
      const { move } = JSON.parse(text);
      if (move) overtaken ??= teammate.play(game, move);
      await overtaken;
      server.send(text);
    });
  });
  await ann.reload();
  await ann.getByRole('img', { name: 'connected', exact: true }).waitFor();

  await guess(ann, 'qz');
  await seesKey(ann, 'z');
  await seesKey(ann, 'q');
  expect((await overtaken).view.guessed).toEqual(['q']);
  expect(await ann.getByRole('alert').count()).toBe(0);

  await press(button(ann, 'Resign'));
  await sees(ann, 'You resign for your whole team.');
  await press(button(ann, 'Yes, resign'));
  await press(link(ann, 'Back to the lobby'));
  await inLobby(ann);
  await region(ann, 'Team 1').getByText('Cat').waitFor();
});
