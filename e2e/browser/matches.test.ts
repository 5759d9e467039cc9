import type { Page } from 'playwright-core';
import { startServer } from '../testing/processes';
import { screens, visit } from './testing/browser';
import { expectNoScrolling } from './testing/checks';
import {
  announces,
  button,
  clock,
  guess,
  key,
  openPage,
  playOutRound,
  playRound,
  press,
  sees,
  seesHeading,
  showdown,
  startMatch,
} from './testing/player';

let server;
beforeAll(async () => {
  server = await startServer();
});

/** History hears of a game a moment after its end. */
async function reloadUntil(page: Page, region: string, text: string | RegExp) {
  const section = page.getByRole('region', { name: region });
  const settled = () => section.getByRole('status').waitFor({ state: 'detached' });
  for (await settled(); (await section.getByText(text).count()) === 0; await settled()) {
    await page.reload();
    await section.waitFor();
  }
  return section;
}

/** Creates a game for the page's guest, as another program would. */
async function createGame(page: Page, kind: string) {
  const { token } = await page.evaluate(() => JSON.parse(localStorage['reverse-hangman:session']));
  await page.request.post(`${server.url}/api/v1/games`, {
    headers: { Authorization: `Bearer ${token}` },
    data: { kind, opponent: 'local' },
  });
}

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

    await press(button(page, 'Play again'));
    await sees(page, 'Pick a letter that is not in the word.');
    expect(await page.getByText(/^Get through/).count()).toBe(0);

    await openPage(page, 'My games');
    const finished = await reloadUntil(page, 'Finished', 'against the computer (Hard)');
    expect(await finished.getByRole('link').textContent()).toContain(result);
  });

  test('a whole match on one device', async () => {
    const page = await visit(server.url, screen);
    await startMatch(page, 'friend');

    await playRound(page, 'Clock', clock.goalHurt);
    await button(page, /^Continue 2 points/).waitFor();
    await expectNoScrolling(page);
    await press(button(page, /^Bank 1 point/));
    await announces(page, 'Sweep. The word: clock');
    await endRound(page, 'Sweep');

    await sees(page, 'Player 2, pick a secret word');
    await playRound(page, 'clock', clock.goalUnhurt);
    await press(button(page, /^Continue 10 points/));
    await announces(page, '3 safe letters left');
    await guess(page, 'xyz');
    await endRound(page, 'Royal Sweep');

    await playRound(page, 'clock', clock.tiebreak);
    await showdown(page, 'Rock', 'Rock');
    await announces(page, 'A draw. Once more!');
    await expectNoScrolling(page);
    await showdown(page, 'Rock', 'Paper');
    await announces(page, 'Player 1: Rock. Player 2: Paper. Sweep. The word: clock');
    await endRound(page, 'Sweep');

    await playRound(page, 'clock', clock.hanged);
    await endRound(page, 'Hanged', 'See the result');
    await sees(page, 'Player 1 wins!');

    await openPage(page, 'Statistics');
    await reloadUntil(page, 'Most used words', 'clock');
    await reloadUntil(page, 'Hardest words', 'clock');
    await reloadUntil(page, 'First guesses', /^A$/);

    await openPage(page, 'My games');
    await reloadUntil(page, 'Finished', 'Player 1 wins!');
    await press(page.getByRole('link', { name: /Player 1 wins!.*10 – 2/ }));
    await page.waitForURL(/\/replay$/);
    await page.goto(page.url().replace('/replay', ''));
    await sees(page, 'Player 1: Royal Sweep');
    await press(button(page, 'Play again'));
    await sees(page, 'Round 1 of 4');
  });
});

test('odds and evens as the tiebreak, and a sweep that fails', async () => {
  const page = await visit(server.url);
  await startMatch(page, 'friend', ['2', 'Odds and evens']);

  await playRound(page, 'clock', clock.tiebreak);
  await sees(page, 'Player 2 wins if the total is odd.');
  await showdown(page, 'Two', 'Two');
  await announces(page, 'Player 1: Two. Player 2: Two. Hanged.');
  await endRound(page, 'Hanged');

  await playRound(page, 'clock', clock.goalHurt);
  await press(button(page, /^Continue/));
  await guess(page, 'k');
  await endRound(page, 'Failed Clean Sweep', 'See the result');
  await sees(page, "It's a draw!");
});

test('a word of fifteen letters fits a phone', async () => {
  const page = await visit(server.url, screens.phone);
  await startMatch(page, 'friend');
  await playRound(page, 'inconsistencies', 'in');
  await page.getByRole('img', { name: /^The word: I, N, blank, blank, N/ }).waitFor();
  await expectNoScrolling(page);
  await guess(page, 'co');
  await page.getByRole('term').waitFor();
  await expectNoScrolling(page);
});

test('resigning asks first, and a spectator can only watch', async () => {
  const page = await visit(server.url);
  await startMatch(page, 'friend');
  await playRound(page, 'clock');

  const spectator = await visit(page.url());
  await sees(spectator, 'Player 2 is crossing out letters.');
  await guess(page, 'o');
  await spectator.getByRole('img', { name: 'The word: blank, blank, O, blank, blank' }).waitFor();
  expect(await key(spectator, 'a').isDisabled()).toBe(true);
  expect(await button(spectator, 'Resign').count()).toBe(0);

  await press(button(page, 'Resign'));
  await press(button(page, 'Keep playing'));
  await press(button(page, 'Resign'));
  await press(button(page, 'Player 2 resigns'));
  for (const viewer of [page, spectator]) await sees(viewer, 'Player 2 resigned. Player 1 wins!');
});

test('rock, paper, scissors made through the API opens and plays', async () => {
  const page = await visit(server.url);
  await startMatch(page, 'friend');
  await createGame(page, 'rock-paper-scissors');

  await openPage(page, 'My games');
  await press(page.getByRole('link', { name: /Rock, paper, scissors on this device/ }));
  await showdown(page, 'Scissors', 'Paper');
  await announces(page, 'Player 1: Scissors. Player 2: Paper.');
  await sees(page, 'Player 1 wins!');
});

test('a long list of games comes in pages', async () => {
  const page = await visit(server.url);
  await startMatch(page, 'friend');
  for (let count = 0; count < 10; count++) await createGame(page, 'odds-and-evens');

  await openPage(page, 'My games');
  const games = page.getByRole('link', { name: /^Go on/ });
  await button(page, 'Show more').waitFor();
  expect(await games.count()).toBe(10);
  await press(button(page, 'Show more'));
  await button(page, 'Show more').waitFor({ state: 'detached' });
  expect(await games.count()).toBe(11);
});
