import type { Locator, Page } from 'playwright-core';
import { localMatch } from '../../../frontend/src/testing/set-up';
import { hasTouch, visitAs } from './browser';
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

/** What has just appeared hears keys once its effects have run, which React has queued as a message. */
export async function listens(target: Locator) {
  await target.waitFor();
  await target.page().evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    await new Promise((resolve) => (port1.onmessage = resolve));
  });
}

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
  await (hasTouch(target.page()) ? tap(target) : target.click());
}

export async function openPage(page: Page, name: string) {
  if (await button(page, 'Menu').isVisible()) await press(button(page, 'Menu'));
  await press(page.getByRole('navigation').getByRole('link', { name, exact: true }));
  await seesHeading(page, name);
}

/** Goes there as the back button would, which spares loading the site and axe for each page. */
export async function turnTo(page: Page, path: string) {
  await page.locator('h1:not(#first-home *)').first().waitFor({ state: 'attached' });
  await page.evaluate((address) => {
    document.title = '';
    history.pushState(null, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await page.waitForFunction(
    () => document.title !== '' && !document.querySelector('main [role=status] > svg'),
  );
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

/** Types as fast as it can. A touch screen has the last letters tapped, which takes far longer. */
export async function guess(page: Page, letters: string) {
  await listens(yourKeyboard(page));
  const typed = hasTouch(page) ? letters.slice(0, -3) : letters;
  await page.keyboard.type(typed);
  for (const letter of letters.slice(typed.length)) await tap(key(page, letter));
}

/** The page of a match on one device, in which these moves have been made. */
export async function openMatch(url: string, moves = [], { screen, settings } = {}) {
  const { player, path } = await localMatch(url, moves, settings);
  return visitAs(player, path, screen);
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

/** The moves that the page sends by REST from now on: all of them, unless the game is online. */
export function recordMoves(page: Page) {
  const moves = [];
  page.on('request', (request) => {
    if (!request.url().includes('/moves')) return;
    moves.push({ ...request.postDataJSON(), key: request.headers()['idempotency-key'] });
  });
  return moves;
}
