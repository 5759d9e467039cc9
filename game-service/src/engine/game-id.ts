import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import type { Kit } from '@reverse-hangman/shared/node/service';

/** The same for the same purpose, on every replica, and not to be foreseen. */
export const derivedGameId = (derive: Kit['derive'], purpose: string): string =>
  derive(purpose)
    .toString('hex', 0, 16)
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/**
 * The ids of the game that a player's key starts, today and yesterday. A game is kept for a day at
 * least, so an id is never given out again once only the history knows it.
 */
export function idsForKey(
  derive: Kit['derive'],
  playerId: string,
  key: string,
  now: number,
): { today: string; yesterday: string } {
  const idAt = (time: number): string =>
    derivedGameId(derive, `new game ${dateOf(time)} ${playerId} ${key}`);
  return { today: idAt(now), yesterday: idAt(now - dayMs) };
}
