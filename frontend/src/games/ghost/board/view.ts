import type { ViewOf } from '@reverse-hangman/shared/games/registry';

export type GhostView = ViewOf<'ghost'>;

/** Letters, and who added each. */
export type Spelled = Pick<GhostView, 'fragment' | 'players'>;
