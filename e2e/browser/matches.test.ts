import type { Page } from 'playwright-core';
import { clock, recorded, serveHere, visitor } from '../../frontend/src/testing/set-up';
import { screens, visit } from './testing/browser';
import { expectAccessible, expectNoScrolling } from './testing/checks';
import { gameOf, region, sessionOf } from './testing/online';
import {
  announces,
  button,
  guess,
  openMatch,
  openPage,
  playOutRound,
  playRound,
  press,
  sees,
  seesHeading,
  seesKey,
  showdown,
  startMatch,
  submitWord,
  turnTo,
} from './testing/player';

const server = await serveHere();

/** History hears of a game a moment after its end. */
const isRecorded = async (page: Page, game) =>
  recorded(visitor(server.url, (await sessionOf(page)).token), game);

async function endRound(page: Page, outcome: string, next = 'Next round') {
  await seesHeading(page, outcome);
  await sees(page, 'this is the word that was sealed');
  await expectNoScrolling(page);
  await press(button(page, next));
}

describe.each(Object.entries(screens))('on a %s', (_, screen) => {
  test('a whole match against the computer', async () => {
    const page = await visit(server.url, screen);
    await startMatch(page, 'computer', ['Hard', '2', 'Odds and evens']);
    await sees(page, 'Pick a letter that is not in the word.');
    await sees(page, /^Get through \d+ letters before your lives run out/);
    await playOutRound(page);
    await sees(page, 'this is the word that was sealed');
    await press(button(page, 'Next round'));

    await button(page, 'wizard').waitFor();
    await expectNoScrolling(page);
    await press(button(page, 'wizard'));
    await sees(page, 'Computer is crossing out letters.');
    await button(page, /, (crossed out|in the word)$/)
      .first()
      .waitFor();
    expect(await button(page, 'Hint').count()).toBe(0);
    await press(button(page, 'Skip ahead'));
    await playOutRound(page);
    await sees(page, /^Computer scores \d+ points?\.$/);
    expect(await page.getByRole('term').textContent()).toBe('wizard');
    await press(button(page, 'See the result'));
    const result = await page.getByText(/You win!|Computer wins!|It's a draw!/).textContent();
    const rounds = page.getByRole('list', { name: 'Rounds' });
    await rounds.waitFor();
    expect(await rounds.getByRole('listitem').count()).toBe(2);
    expect(await button(page, 'Step up to Expert').count()).toBe(result === 'You win!' ? 1 : 0);

    await isRecorded(page, gameOf(page));
    await press(button(page, 'Play again'));
    await sees(page, 'Pick a letter that is not in the word.');
    expect(await page.getByText(/^Get through/).count()).toBe(0);

    await openPage(page, 'My games');
    const card = await region(page, 'Finished').getByRole('link').textContent();
    expect(card).toContain('against the computer (Hard)');
    expect(card).toContain(result);
  });

  test('a whole match on one device', async () => {
    const page = await visit(server.url, screen);
    // The phone has the harder layout, and axe would find the same twice.
    const audit = () => screen === screens.phone && expectAccessible(page);
    await startMatch(page, 'friend');
    await audit();
    await submitWord(page, 'noon');
    await sees(page, 'Too few');
    await audit();

    await playRound(page, 'Clock', clock.goalHurt);
    await button(page, /^Continue 2 points/).waitFor();
    await expectNoScrolling(page);
    await audit();
    await press(button(page, /^Bank 1 point/));
    await announces(page, 'Sweep. The word: clock');
    await endRound(page, 'Sweep');

    await sees(page, 'Player 2, pick a secret word');
    await playRound(page, 'clock', clock.goalUnhurt);
    await press(button(page, /^Continue 10 points/));
    await announces(page, '3 safe letters left');
    await guess(page, 'xyz');
    await seesHeading(page, 'Royal Sweep');
    await audit();
    await endRound(page, 'Royal Sweep');

    await playRound(page, 'clock', clock.tiebreak.slice(0, -1));
    await seesKey(page, 'l', 'in the word');
    await audit();
    await press(button(page, 'Resign'));
    await audit();
    await press(button(page, 'Keep playing'));
    await guess(page, 'o');
    await showdown(page, 'Rock', 'Rock');
    await announces(page, 'A draw. Once more!');
    await expectNoScrolling(page);
    await audit();
    await showdown(page, 'Rock', 'Paper');
    await announces(page, 'Player 1: Rock. Player 2: Paper. Sweep. The word: clock');
    await audit();
    await endRound(page, 'Sweep');

    await playRound(page, 'clock', clock.hanged);
    await seesHeading(page, 'Hanged');
    await audit();
    await endRound(page, 'Hanged', 'See the result');
    await sees(page, 'Player 1 wins!');
    await audit();

    const game = gameOf(page);
    await isRecorded(page, game);
    await turnTo(page, '/statistics');
    for (const [title, text] of [
      ['Most used words', 'clock'],
      ['Hardest words', 'clock'],
      ['First guesses', /^A$/],
    ])
      await region(page, title).getByText(text).first().waitFor({ state: 'attached' });
    await audit();

    await openPage(page, 'My games');
    const card = region(page, 'Finished').getByRole('link', { name: /Player 1 wins!.*10 – 2/ });
    await card.waitFor();
    await audit();
    await press(card);
    await page.waitForURL(/\/replay$/);
    await turnTo(page, `/games/${game.id}`);
    await sees(page, 'Player 1: Royal Sweep');
    await press(button(page, 'Play again'));
    await sees(page, 'Round 1 of 4');
  });
});

test('a word of fifteen letters fits a phone', async () => {
  const page = await openMatch(server.url, [], { screen: screens.phone });
  await playRound(page, 'inconsistencies', 'in');
  await page.getByRole('img', { name: /^The word: I, N, blank, blank, N/ }).waitFor();
  await expectNoScrolling(page);
  await guess(page, 'co');
  await page.getByRole('term').waitFor();
  await expectNoScrolling(page);
});
