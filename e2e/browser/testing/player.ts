import type { Locator, Page } from 'playwright-core';
import { expectNoScrolling } from './checks';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const key = (page: Page, letter: string) => button(page, letter.toUpperCase());

export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** What a screen reader says by itself. */
export const announces = (page: Page, text: string | RegExp) =>
  page.getByRole('status').filter({ hasText: text }).waitFor();

export const seesHeading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true }).waitFor();

export const seesKey = (page: Page, letter: string, mark = 'crossed out') =>
  button(page, `${letter.toUpperCase()}, ${mark}`).waitFor();

/** A screen that has just come up takes no tap or Enter. Playwright's clicks wait for that unasked. */
export const settled = (page: Page) =>
  page.locator('[data-settling="true"]').first().waitFor({ state: 'detached' });

const hasTouch = (page: Page) => page.evaluate(() => navigator.maxTouchPoints > 0);

const lastTapY = new WeakMap<Page, number>();

/** Two quick taps on one spot are a double tap, so each keeps its distance from the one before. */
async function tap(target: Locator) {
  const { y, width, height } = await target.boundingBox();
  const offset = (lastTapY.get(target.page()) ?? 0) < y + height / 2 ? 0.8 : 0.2;
  await target.tap({ position: { x: width / 2, y: height * offset } });
  lastTapY.set(target.page(), y + height * offset);
}

/** With a finger where there is a touch screen, and else with the mouse. */
export async function press(target: Locator) {
  await ((await hasTouch(target.page())) ? tap(target) : target.click());
}

export async function openPage(page: Page, name: string) {
  if (await button(page, 'Menu').isVisible()) await press(button(page, 'Menu'));
  await press(page.getByRole('navigation').getByRole('link', { name, exact: true }));
  await seesHeading(page, name);
}

export const wordField = (page: Page) => page.getByRole('textbox', { name: 'Secret word' });

export async function startMatch(
  page: Page,
  opponent: 'computer' | 'friend',
  options: string[] = [],
) {
  if (options.length > 0) await press(page.getByText('Match options'));
  for (const name of options) await press(page.getByRole('radio', { name, exact: true }));
  await press(button(page, opponent === 'friend' ? /on this device$/ : 'Play the computer'));
  await wordField(page).or(yourKeyboard(page)).waitFor();
}

export async function submitWord(page: Page, word: string) {
  await wordField(page).fill(word);
  await press(button(page, 'Lock it in'));
}

export const yourKeyboard = (page: Page) => page.getByLabel('Type with your own keyboard');

/** Taps the keys on a touch screen, and else types as fast as it can. */
export async function guess(page: Page, letters: string) {
  await yourKeyboard(page).waitFor();
  if (!(await hasTouch(page))) return page.keyboard.type(letters);
  for (const letter of letters) await tap(key(page, letter));
}

/** A round on one device, as far as its letters go. */
export async function playRound(page: Page, word: string, letters = '') {
  await submitWord(page, word);
  await guess(page, letters);
}

/** Plays whatever the computer's word and luck bring, until the round's end shows. */
export async function playOutRound(page: Page, order = 'zqxjvkwfybghmpdcultsnroiae') {
  const roundEnd = button(page, /^(Next round|See the result)$/);
  const bank = button(page, /^Bank/).and(page.locator(':enabled'));
  const hand = button(page, /^(One|Rock)$/).and(page.locator(':enabled'));
  const letters = Array.from(order);

  for (;;) {
    await roundEnd.or(bank).or(hand).or(yourKeyboard(page)).waitFor();
    await expectNoScrolling(page);
    if (await roundEnd.isVisible()) return;
    let control = bank.or(hand);
    if (await yourKeyboard(page).isVisible()) control = key(page, letters.shift());
    await press(control);
    await control.waitFor({ state: 'detached' });
  }
}

export async function showdown(page: Page, first: string, second: string) {
  await sees(page, 'Player 1, choose');
  await press(button(page, first));
  await sees(page, 'Player 2, choose');
  await press(button(page, second));
}

/** The moves that the page sends from now on. */
export function recordMoves(page: Page) {
  const moves = [];
  page.on('request', (request) => {
    if (!request.url().includes('/moves')) return;
    moves.push({ ...request.postDataJSON(), key: request.headers()['idempotency-key'] });
  });
  return moves;
}

/** Guesses for the word *clock*, named for where they lead. */
export const clock = {
  goalUnhurt: 'abdefghijmnpqrstuvw',
  goalHurt: 'zoabdefghijmnwxycvt',
  tiebreak: 'abdefghijmnpqrstclo',
  hanged: 'clo',
};
