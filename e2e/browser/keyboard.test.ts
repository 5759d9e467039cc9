import type { Locator, Page } from 'playwright-core';
import { clock, serveHere } from '../../frontend/src/testing/set-up';
import { visit } from './testing/browser';
import { button, guess, sees, seesHeading, settled, wordField } from './testing/player';

// Nothing here clicks, taps or sets the focus. Hashi's turn is in hashi-board.test.ts.

const server = await serveHere();

async function tabTo(target: Locator) {
  const element = await target.elementHandle();
  for (let stops = 0; !(await element.evaluate((it) => it.matches(':focus'))); stops++) {
    if (stops === 60) throw new Error(`Tab never reaches ${target}`);
    await target.page().keyboard.press('Tab');
  }
}

async function enter(target: Locator) {
  await tabTo(target);
  await settled(target.page());
  await target.page().keyboard.press('Enter');
}

async function typeWord(page: Page, word: string) {
  await tabTo(wordField(page));
  await page.keyboard.type(`${word}\n`);
}

async function openGame(name: RegExp) {
  const page = await visit(server.url);
  await enter(page.getByRole('main').getByRole('link', { name }));
  return page;
}

test('a match of Reverse Hangman, with its options, a tiebreak and a dare', async () => {
  const page = await visit(server.url);
  await enter(page.getByRole('main').locator('summary'));
  await tabTo(page.getByRole('radio', { name: '4', exact: true }));
  await page.keyboard.press('ArrowLeft');
  await enter(button(page, /on this device$/));

  await typeWord(page, 'clock');
  await guess(page, clock.tiebreak);
  await sees(page, 'Player 1, choose');
  await enter(button(page, 'Rock'));
  await sees(page, 'Player 2, choose');
  await enter(button(page, 'Paper'));
  await enter(button(page, 'Next round'));

  await typeWord(page, 'clock');
  await guess(page, clock.goalUnhurt);
  await enter(button(page, /^Continue/));
  await guess(page, 'xyz');
  await enter(button(page, 'See the result'));
  await sees(page, 'Player 1 wins!');
});

test('a game of Hangman, through the nine boxes', async () => {
  const word = 'blacksmith';
  const page = await openGame(/^Hangman/);
  await seesHeading(page, 'Hangman');
  await enter(button(page, /on this device$/));
  await typeWord(page, word);

  const blanks = await page.getByRole('img', { name: /^The word/ }).getAttribute('aria-label');
  await guess(page, word[blanks.split(/[:,] /).indexOf('super blank') - 1]);
  await enter(button(page, 'Box 2'));
  await enter(button(page, 'Go on'));
  await guess(page, word);
  await seesHeading(page, 'Solved');
});

test('a game against the villain', async () => {
  const page = await openGame(/^The villain/);
  await enter(button(page, 'Challenge him'));
  await typeWord(page, 'zxqjvk');
  await enter(button(page, 'Next guess'));
  await enter(button(page, 'Skip ahead'));
  await sees(page, /ran out of lives\. You win!/);
});

test('a game of Ghost', async () => {
  const page = await openGame(/^Ghost/);
  await seesHeading(page, 'Ghost');
  await enter(button(page, /on this device$/));
  for (const [index, letter] of Array.from('moon').entries()) {
    await sees(page, `Player ${(index % 2) + 1}, `);
    await guess(page, letter);
  }
  await sees(page, 'Player 1 wins!');
});
