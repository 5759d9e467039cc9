import {
  clock,
  guesses,
  guest,
  recorded,
  serveHere,
  word,
} from '../../frontend/src/testing/set-up';
import { screens, visit, visitAs } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { field, link } from './testing/online';
import { button, press, sees } from './testing/player';

const server = await serveHere();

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
});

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
