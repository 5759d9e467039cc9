import type { Kit } from '@reverse-hangman/shared/node/service';

/** The same for the same purpose, on every replica, and not to be foreseen. */
export const derivedGameId = (derive: Kit['derive'], purpose: string): string =>
  derive(purpose)
    .toString('hex', 0, 16)
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
