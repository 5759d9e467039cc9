import type { BrowserContextOptions, Page } from 'playwright-core';
import { named, onlineMatch, password } from '../../../frontend/src/testing/set-up';
import { visit, visitAs } from './browser';
import { button, press, sees, seesHeading, wordField } from './player';

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const seesTitle = (page: Page, title: string) =>
  page.waitForFunction((text) => document.title === `${text} · Reverse Hangman`, title);

/** As when another tab is in front, which a browser without a window never has. */
export const setHidden = (page: Page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export const sessionOf = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage['reverse-hangman:session']));

export const inLobby = (page: Page) => button(page, 'Leave the room').waitFor();

export const codeOf = (page: Page) => page.url().split('/').at(-1);

/** A new visitor opens a private room from home, names themselves, and picks some settings. */
export async function host(url: string, name: string, screen?: BrowserContextOptions, picks = []) {
  const page = await visit(url, screen);
  await press(button(page, 'Play live'));
  await field(page, 'Your name').fill(name);
  await press(button(page, 'Save'));
  await region(page, 'Team 1').getByText(name).waitFor();
  for (const pick of picks) {
    await press(page.getByRole('radio', { name: pick, exact: true }));
    await page.getByRole('radio', { name: pick, exact: true, checked: true }).waitFor();
  }
  return page;
}

export async function knock(page: Page, name: string) {
  await field(page, 'Your name').fill(name);
  await press(button(page, 'Join the room'));
}

/** A new visitor follows a room's link into its lobby. */
export async function join(roomUrl: string, name: string, screen?: BrowserContextOptions) {
  const page = await visit(roomUrl, screen);
  await knock(page, name);
  await inLobby(page);
  return page;
}

/** Ann and Bob in a match of two rounds. Ann is about to choose the first word. */
export async function duel(url: string, { bobUrl = url } = {}) {
  const { players, path } = await onlineMatch(url, ['Ann', 'Bob']);
  const ann = await visitAs(players[0], path);
  const bob = await visitAs({ ...players[1], url: bobUrl }, path);
  await wordField(ann).waitFor();
  await sees(bob, `${named('Ann')} is choosing a word.`);
  return { ann, bob };
}

export async function submitCredentials(
  page: Page,
  action: string,
  name: string,
  secret = password,
) {
  await seesHeading(page, action);
  await field(page, 'Name').fill(name);
  await field(page, 'Password').fill(secret);
  await press(button(page, action));
}

/** The game that a page shows, as a player by API needs it. */
export const gameOf = (page: Page) => ({ id: new URL(page.url()).pathname.split('/').at(-1) });
