import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContextOptions } from 'playwright-core';
import { visit } from './browser';

/** Waits until history has a game, and gives it as it is kept there. */
export async function recorded(player, { id }) {
  for (;;) {
    const { ok, body } = await player.get(`/history/${id}`);
    if (ok) return body;
    await sleep(25);
  }
}

/** Opens a page as a guest who has so far played through the API. */
export async function visitAs(player, path: string, screen?: BrowserContextOptions) {
  const { url, token, id, name } = player;
  const value = JSON.stringify({ token, player: { id, name, guest: true } });
  const origins = [{ origin: url, localStorage: [{ name: 'reverse-hangman:session', value }] }];
  return visit(url + path, { ...screen, storageState: { cookies: [], origins } });
}
