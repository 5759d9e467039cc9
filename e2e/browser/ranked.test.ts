import {
  account,
  clock,
  guesses,
  named,
  serveHere,
  visitor,
  word,
} from '../../frontend/src/testing/set-up';
import { scratchFolder, startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit, visitAs } from './testing/browser';
import { expectAccessible } from './testing/checks';
import { gameOf, link, sessionOf, submitCredentials } from './testing/online';
import { button, openPage, press, sees, seesHeading, wordField } from './testing/player';

const server = await serveHere();

const queueStatusOf = async (player) => (await player.get('/queue')).body.status;

async function wait(player) {
  const page = await visitAs(player, '/ranked');
  await press(link(page, 'Find an opponent'));
  return page;
}

test('a ranked match moves both ratings, on the leaderboard and the profile too', async () => {
  const ann = await visit(server.url, screens.phone);
  await press(link(ann, 'Ranked'));
  await press(link(ann, 'Sign up'));
  await submitCredentials(ann, 'Sign up', 'Ann');
  await sees(ann, /Your rating 1500\?/);
  await expectAccessible(ann);
  await press(link(ann, 'Find an opponent'));
  await sees(ann, 'Looking for an opponent…');
  await expectAccessible(ann);
  const bobByApi = await account(server.url, 'Bob');
  const bob = await wait(bobByApi);

  // Seats are drawn by lot, and Ann wins either way, with a sweep in her last round.
  for (const page of [ann, bob]) await sees(page, 'Round 1 of 4');
  const annByApi = visitor(server.url, (await sessionOf(ann)).token);
  const game = await annByApi.game(gameOf(ann).id);
  const order = game.yourSeats[0] === 0 ? [annByApi, bobByApi] : [bobByApi, annByApi];
  for (let round = 0; round < 4; round++) {
    const [wordmaster, guesser] = round % 2 === 0 ? order : order.toReversed();
    const sweeps = guesser === annByApi && round >= 2;
    await wordmaster.play(game, word('clock'));
    await guesser.play(
      game,
      sweeps ? [...guesses(clock.goalUnhurt), { type: 'bank' }] : guesses(clock.hanged),
    );
  }
  await Promise.all([ann, bob].map((page) => press(button(page, 'See the result'))));
  await sees(ann, 'You win!');
  await sees(ann, 'Ann +162 from 1500 to 1662');
  await sees(bob, 'Bob -162 from 1500 to 1338');
  await expectAccessible(ann);

  await openPage(ann, 'Leaderboard');
  await ann.getByRole('row', { name: '1 Ann 1662 provisional 1' }).waitFor();
  await ann.getByRole('row', { name: '2 Bob 1338 provisional 1' }).waitFor();
  await sees(ann, 'marks a provisional rating');
  await expectAccessible(ann);
  await press(link(ann, 'Bob'));
  await seesHeading(ann, named('Bob'));
  await press(ann.getByText('Show as a table'));
  await ann.getByRole('row', { name: /1338 -162$/ }).waitFor();
  await sees(ann, `against ${named('Ann')}, rated`);
  await expectAccessible(ann);

  await press(link(bob, 'Find another opponent'));
  await sees(bob, 'Looking for an opponent…');
  await press(button(bob, 'Cancel'));
  await sees(bob, /Your rating 1338\?/);
  expect(await queueStatusOf(bobByApi)).toBe('idle');
});

test('a waiting player gets their place back after a restart, and is offered the computer', async () => {
  expectFailedRequests(/net::ERR_|WebSocket connection to .* failed/);
  const DATA_DIR = scratchFolder();
  const first = await startServer({ DATA_DIR });
  const cat = await account(first.url, 'Cat');
  const page = await wait(cat);
  await sees(page, 'Looking for an opponent…');

  await first.kill('SIGKILL');
  await sees(page, 'Connection lost.');
  await startServer({ DATA_DIR, PORT: new URL(first.url).port });
  await page.getByText('No opponent yet.').waitFor({ timeout: 60_000 });
  expect(await queueStatusOf(cat)).toBe('waiting');

  await press(button(page, 'Play the computer'));
  await wordField(page).waitFor();
  expect(await queueStatusOf(cat)).toBe('idle');
});
