import type { DailyKind } from '@reverse-hangman/shared/games/daily';

export const dailyPath = (kind: DailyKind): string =>
  kind === 'reverse-hangman' ? '/daily' : `/daily?kind=${kind}`;

/** Options for a text about the daily word, which pick another game's form of it: `_hashi`. */
export const wordingOf = (
  kind: DailyKind,
): { context: Exclude<DailyKind, 'reverse-hangman'> | undefined } => ({
  context: kind === 'reverse-hangman' ? undefined : kind,
});
