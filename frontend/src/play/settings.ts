import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { roundRange, tiebreakKinds } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { wordGames, type WordGame } from '@reverse-hangman/shared/games/word-games';
import type { TFunction } from 'i18next';

export const roundCounts = [roundRange.min, roundRange.default, 6, 8, 10, roundRange.max];
export const tiebreakers = [...tiebreakKinds, 'random'] as const;

export type Tiebreaker = (typeof tiebreakers)[number];

export const tiebreakerName = (t: TFunction, kind: Tiebreaker): string =>
  kind === 'random' ? t('options.random') : t(`kinds.${kind}`);

export const isWordGame = (kind: GameKind): kind is WordGame =>
  wordGames.some((one) => one === kind);

/** The id of a word game's dictionary. */
export const dictionaryIn = ({ dictionary }: Record<string, unknown>): string | undefined =>
  typeof dictionary === 'string' ? dictionary : undefined;
