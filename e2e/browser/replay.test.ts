import { setTimeout as sleep } from 'node:timers/promises';
import { guesses, guest, word } from '../testing/players';
import { startServer } from '../testing/processes';
import { expectFailedRequests, screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { field, joinByApi, link, named } from './testing/online';
import { button, clock, press, sees, seesHeading } from './testing/player';
import { recorded, visitAs } from './testing/records';

let server;
beforeAll(async () => {
  server = await startServer();
});

const replayOf = (game, move = 0) => `${server.url}/games/${game.id}/replay?move=${move}`;
const throws = (...hands) => hands.map((hand, seat) => ({ type: 'throw', hand, seat }));
const wordOn = (page) => page.getByRole('img', { name: /^The word/ }).getAttribute('aria-label');

test('a match is replayed on a phone, and its link opens at the same move', async () => {
  const ann = await guest(server.url, 'Ann');
  const tiebreak = [...throws('rock', 'rock'), ...throws('rock', 'paper')];
  const game = await ann.play(
    await ann.start(),
    [word('clock'), ...guesses(clock.tiebreak)],
    tiebreak.map(({ seat, ...move }) => ({ type: 'tiebreak', seat, move })),
    [word('clock'), ...guesses(clock.goalUnhurt), { type: 'continue' }, ...guesses('xyz')],
  );
  await recorded(ann, game);
  const page = await visitAs(ann, '/my-games', screens.phone);
  await press(page.getByRole('link', { name: /Player 1 wins!.*10 – 1/ }));
  await sees(page, 'Press play');
  await press(button(page, 'Next move'));
  await sees(page, 'Player 1 locks in a word.');
  expect(await wordOn(page)).toBe('The word: blank, blank, blank, blank, blank');
  await press(page.getByRole('switch', { name: 'Show the word' }));
  expect(await wordOn(page)).toContain('clock');

  for (const [move, sentence] of [
    [2, 'Player 2 crosses out A.'],
    [20, 'Player 2 hits O and loses a life. That is the goal too: tiebreak!'],
    [22, 'Player 2 chooses Rock. A draw.'],
    [24, 'Player 2 chooses Paper. Player 2 scores 1 point.'],
    [44, 'Player 1 crosses out W. That is the goal!'],
    [48, 'Player 1 crosses out Z. Player 1 scores 10 points. Player 1 wins!'],
  ]) {
    await field(page, 'Move').fill(String(move));
    await sees(page, sentence);
    await expectNoScrolling(page);
    if (move !== 20) await expectAccessible(page);
  }

  await field(page, 'Jump to').selectOption('Round 2');
  await sees(page, 'Player 2 locks in a word.');
  await page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    document.oncopy = () => (window.copied = document.activeElement.value);
  });
  await press(button(page, 'Copy link'));
  await sees(page, 'Copied.');
  expect(await page.evaluate(() => window.copied)).toBe(replayOf(game, 25));
  await page.waitForURL(replayOf(game, 25));
  expect(await link(page, "Coach's review").getAttribute('href')).toBe(`/games/${game.id}/review`);

  const friend = await visit(replayOf(game, 25));
  await sees(friend, 'Player 2 locks in a word.');
  await press(button(friend, 'Next move'));
  await friend.keyboard.press('ArrowRight');
  await friend.keyboard.press('ArrowRight');
  await friend.keyboard.press('ArrowLeft');
  await friend.waitForURL(replayOf(game, 27));
  await sees(friend, 'Player 1 crosses out B.');
  expect(await friend.evaluate(() => document.activeElement.ariaLabel)).toBe('Next move');
}, 120_000);

test('a showdown plays by itself to its end', async () => {
  const ann = await guest(server.url, 'Ann');
  const game = await ann.start({ kind: 'rock-paper-scissors', settings: {} });
  await recorded(ann, await ann.play(game, throws('scissors', 'paper')));
  const page = await visit(replayOf(game), screens.phone);
  await press(button(page, 'Play'));
  await sees(page, 'Player 2 chooses Paper. Player 1 wins!');
  await button(page, 'Play').waitFor();
  await expectNoScrolling(page);
  await expectAccessible(page);
});

test('a replay tells of a clock that ran out, and of a resignation', async () => {
  const ann = await guest(server.url, 'Ann');
  const settings = { rounds: 2, moveSeconds: 1 };
  const { code } = (await ann.post('/rooms', { kind: 'reverse-hangman', settings })).body;
  await joinByApi(server.url, code, 'Bob');
  const game = { id: (await ann.post(`/rooms/${code}/start`)).body.gameId };
  await ann.play(game, word('clock'));
  while ((await ann.game(game.id)).view.round === 1) await sleep(50);
  await recorded(ann, await ann.play(game, { type: 'resign' }));

  const page = await visitAs(ann, `/games/${game.id}/replay?move=2`);
  await sees(page, `${named('Bob')} ran out of time. ${named('Bob')} scores 0 points.`);
  await page.keyboard.press('ArrowRight');
  await sees(page, `You resigned. ${named('Bob')} wins!`);
});

test('a game without a replay says why, and one on its way appears by itself', async () => {
  expectFailedRequests(/status of 404/);
  const ann = await guest(server.url, 'Ann');
  const game = await ann.start();
  const page = await visit(replayOf({ id: 'no-such-game' }));
  await seesHeading(page, 'No such game');
  await page.goto(replayOf(game));
  await seesHeading(page, 'Still being played');
  await expectAccessible(page);

  await ann.play(game, { type: 'resign', seat: 0 });
  await page.route('**/history/*', (route) =>
    route.fulfill({ status: 404, json: { code: 'not-found' } }),
  );
  await page.goto(replayOf(game, 1));
  await seesHeading(page, 'The ink is still wet');
  await page.unrouteAll();
  await sees(page, 'Player 1 resigned.');
});

test("today's challenge is replayed to its player alone", async () => {
  expectFailedRequests(/status of 403/);
  const ann = await guest(server.url, 'Ann');
  const game = await ann.finish((await ann.post('/daily/reverse-hangman')).body);
  await recorded(ann, game);
  await seesHeading(await visit(replayOf(game)), 'No peeking');

  const page = await visitAs(ann, '/my-games');
  await press(page.getByRole('link', { name: /Daily challenge of \w+ \d+, \d{4}/ }));
  await field(page, 'Jump to').selectOption('End');
  await sees(page, /You score \d points?\.$/);
});
