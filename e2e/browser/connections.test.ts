import { startRelay } from '@reverse-hangman/shared/client/testing/relay';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import {
  guesses,
  lobby,
  named,
  onlineMatch,
  serveHere,
  visitor,
  word,
} from '../../frontend/src/testing/set-up';
import { scratchFolder, startServer } from '../testing/processes';
import { expectFailedRequests, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { codeOf, duel, field, gameOf, host, join, sessionOf, setHidden } from './testing/online';
import {
  announces,
  button,
  guess,
  press,
  recordMoves,
  sees,
  seesKey,
  submitWord,
} from './testing/player';

const server = await serveHere();

const failedConnections = /net::ERR_|WebSocket connection to .* failed/;
const lostNotice = (page) => page.getByText('Connection lost.');

async function secondsShown(page) {
  const [minutes, seconds] = (await page.getByRole('timer').textContent()).split(':');
  return minutes * 60 + Number(seconds);
}

test('a reload and a second tab lead to the same seat, and each tab follows the other', async () => {
  const { ann, bob } = await duel(server.url);
  await submitWord(ann, 'clock');
  await guess(bob, 'z');
  await seesKey(bob, 'z');
  await announces(ann, 'Z is safe. 18 to go');
  await bob.reload();
  await seesKey(bob, 'z');

  const tab = await bob.context().newPage();
  await tab.goto(bob.url());
  await guess(tab, 'o');
  await seesKey(bob, 'o', 'in the word');
  const presence = (name) =>
    ann.getByRole('list', { name: 'Team 2' }).getByRole('img', { name, exact: true });
  await presence('connected').waitFor();
  await Promise.all([bob.close(), tab.close()]);
  await presence('not connected').waitFor();
});

test('moves go over the socket, and a browser whose sockets are blocked plays on by itself', async () => {
  const { ann, bob } = await duel(server.url);
  await bob.routeWebSocket(/live$/, (socket) => socket.close());
  await bob.reload();
  await bob.getByRole('timer').waitFor();
  const [annByRest, bobByRest] = [ann, bob].map(recordMoves);

  await submitWord(ann, 'clock');
  await guess(bob, 'z');
  for (const page of [ann, bob]) await seesKey(page, 'z');
  expect([annByRest, bobByRest]).toMatchObject([[], [{ letter: 'z' }]]);
  expect(await lostNotice(bob).count()).toBe(0);
});

test('a network that falls silent is noticed within seconds, said, and mended, as is a sleep', async () => {
  expectFailedRequests(failedConnections);
  const relay = await startRelay(server.url);
  try {
    const { ann, bob } = await duel(server.url, { bobUrl: relay.url });
    await bob.getByRole('timer').waitFor();
    relay.fallSilent();
    await submitWord(ann, 'clock');
    await lostNotice(bob).waitFor();

    relay.recover();
    await guess(bob, 'z');
    await seesKey(ann, 'z');
    expect(await lostNotice(bob).count()).toBe(0);

    // A sleeping phone runs no timers, and loses its socket. Waking alone must redial.
    await bob.clock.install();
    await bob.reload();
    await bob.getByRole('timer').waitFor();
    await setHidden(bob, true);
    await bob.clock.pauseAt((await bob.evaluate(() => Date.now())) + 5000);
    relay.recover();
    await visitor(server.url, (await sessionOf(bob)).token).play(gameOf(bob), guesses('o'));
    await seesKey(ann, 'o', 'in the word');
    await Promise.all([bob.waitForEvent('websocket'), setHidden(bob, false)]);
    await bob.clock.resume();
    await seesKey(bob, 'o', 'in the word');
    await guess(bob, 'x');
    await seesKey(ann, 'x');
  } finally {
    relay.close();
  }
});

test('after a restart in mid-round, the same game goes on for both', async () => {
  expectFailedRequests(failedConnections);
  const DATA_DIR = scratchFolder();
  const first = await startServer({ DATA_DIR });
  const { ann, bob } = await duel(first.url);
  await submitWord(ann, 'clock');
  await guess(bob, 'z');
  await seesKey(ann, 'z');

  await first.kill('SIGKILL');
  await lostNotice(ann).waitFor();
  await expectAccessible(ann);
  await startServer({ DATA_DIR, PORT: new URL(first.url).port });
  await guess(bob, 'o');
  await seesKey(ann, 'o', 'in the word');
  await seesKey(bob, 'z');
  for (const page of [ann, bob]) await lostNotice(page).waitFor({ state: 'detached' });
});

test('the clock is right on a device whose own clock is an hour ahead', async () => {
  const { players, game, path } = await onlineMatch(server.url, ['Ann', 'Bob']);
  const bob = await visitAs(players[1], path);
  await bob.clock.setSystemTime(Date.now() + 3_600_000);
  await bob.reload();
  expect((await bob.evaluate(() => Date.now())) - Date.now()).toBeGreaterThan(3_500_000);
  await players[0].play(game, word('clock'));
  await sees(bob, 'Pick a letter');

  const shown = await secondsShown(bob);
  expect(shown).toBeGreaterThan(60);
  expect(shown).toBeLessThanOrEqual(121);
  await eventually(async () => expect(await secondsShown(bob)).toBeLessThan(shown));
});

test('a player is warned, loses the round on time, and forfeits the second time', async () => {
  const { players, path } = await lobby(server.url, ['Ann', 'Bob'], {
    settings: { moveSeconds: 3 },
  });
  const [, bob] = players;
  const ann = await visitAs(players[0], path);
  await ann.getByRole('radio', { name: '3 s', exact: true, checked: true }).waitFor();
  await press(button(ann, 'Begin'));
  await submitWord(ann, 'clock');

  await sees(ann, `Time ran out. ${named('Bob')} scores 0 points.`);
  await bob.play(gameOf(ann), word('clock'));
  await sees(ann, 'Your time is nearly up.');
  await sees(ann, `You ran out of time. ${named('Bob')} wins!`);
});

test('under a base path, the link and the socket work', async () => {
  const { url } = await serveHere({ BASE_PATH: '/games/' });
  const site = `${new URL(url).origin}/games/`;
  const ann = await host(`${site.slice(0, -1)}?from=chat`, 'Ann');
  const invitation = await field(ann, 'Link to send').inputValue();
  expect(invitation).toBe(`${site}rooms/${codeOf(ann)}`);
  await sees(ann, 'This link works on this computer only.');
  const bob = await join(invitation, 'Bob');
  await press(button(ann, 'Begin'));
  await submitWord(ann, 'clock');
  await guess(bob, 'z');
  await seesKey(ann, 'z');
});
