import type { BrowserContextOptions, Page } from 'playwright-core';
import { guest } from '../../testing/players';
import { visit } from './browser';
import { button, press, sees, seesHeading, wordField } from './player';

/** A name as it stands in a sentence: between the marks that isolate its direction. */
export const named = (name: string) => `\u2068${name}\u2069`;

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
  await press(button(page, 'Play a friend'));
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

/** Somebody who is in a room through the API alone. */
export async function joinByApi(url: string, code: string, name: string) {
  const player = await guest(url, name);
  await player.post(`/rooms/${code}/players`).expect(200);
  return player;
}

/** Ann and Bob in a match of two rounds. Ann is about to choose the first word. */
export async function duel(url: string, { annScreen, bobScreen, bobUrl = url, picks = [] } = {}) {
  const ann = await host(url, 'Ann', annScreen, ['2', ...picks]);
  const bob = await join(`${bobUrl}/rooms/${codeOf(ann)}`, 'Bob', bobScreen);
  await press(button(ann, 'Begin'));
  await wordField(ann).waitFor();
  await sees(bob, `${named('Ann')} is choosing a word.`);
  return { ann, bob };
}

export const password = 'correct horse';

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

/** A new visitor who ends on the page of their new account. */
export async function signUp(url: string, name: string, screen?: BrowserContextOptions) {
  const page = await visit(`${url}/sign-up`, screen);
  await submitCredentials(page, 'Sign up', name);
  await button(page, 'Sign out').waitFor();
  return page;
}

/** The game that a page shows, as a player by API needs it. */
export const gameOf = (page: Page) => ({ id: new URL(page.url()).pathname.split('/').at(-1) });
