import type { DailyKind } from '@reverse-hangman/shared/games/daily';

export const dailyPath = (kind: DailyKind): string =>
  kind === 'reverse-hangman' ? '/daily' : `/daily?kind=${kind}`;

/** Options for a text about the daily word, which pick its `_hashi` form for the daily board. */
export const wordingOf = (kind: DailyKind): { context: 'hashi' | undefined } => ({
  context: kind === 'hashi' ? kind : undefined,
});
