import { roundRange, tiebreakKinds } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { TFunction } from 'i18next';

export const roundCounts = [roundRange.min, roundRange.default, 6, 8, 10, roundRange.max];
export const tiebreakers = [...tiebreakKinds, 'random'] as const;

export type Tiebreaker = (typeof tiebreakers)[number];

export const tiebreakerName = (t: TFunction, kind: Tiebreaker): string =>
  kind === 'random' ? t('options.random') : t(`kinds.${kind}`);
