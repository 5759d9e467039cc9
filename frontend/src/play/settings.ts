import type { GameKind } from '@reverse-hangman/shared/contracts/games/registry';
import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { roundRange, tiebreakKinds } from '@reverse-hangman/shared/games/reverse-hangman';
import { wordGames, type WordGame } from '@reverse-hangman/shared/games/word-games';
import type { TFunction } from 'i18next';

export const roundCounts = [roundRange.min, roundRange.default, 6, 8, 10, roundRange.max];
export const tiebreakers = [...tiebreakKinds, 'random'] as const;

type Tiebreaker = (typeof tiebreakers)[number];

export const tiebreakerName = (t: TFunction, kind: Tiebreaker): string =>
  kind === 'random' ? t('options.random') : t(`kinds.${kind}`);

/** A setting that a room's host picks from a few values. */
export interface Setting<Value extends string | number = string | number> {
  name: 'rounds' | 'tiebreaker' | 'moveSeconds';
  values: readonly Value[];
  usual: Value;
  /** As one of the values to pick from. */
  label(t: TFunction, value: Value): string;
}

const rounds: Setting<number> = {
  name: 'rounds',
  values: roundCounts,
  usual: roundRange.default,
  label: (_t, count) => String(count),
};

const tiebreaker: Setting<Tiebreaker> = {
  name: 'tiebreaker',
  values: tiebreakers,
  usual: 'rock-paper-scissors',
  label: tiebreakerName,
};

const moveSeconds: Setting<number> = {
  name: 'moveSeconds',
  values: [10, 20, moveSecondsRange.default, 60, 120],
  usual: moveSecondsRange.default,
  label: (t, seconds) => t('options.seconds', { seconds }),
};

export const settingsOf: Record<GameKind, Setting[]> = {
  'reverse-hangman': [rounds, tiebreaker, moveSeconds],
  'rock-paper-scissors': [moveSeconds],
  'odds-and-evens': [moveSeconds],
};

export const isWordGame = (kind: GameKind): kind is WordGame =>
  wordGames.some((one) => one === kind);

/** The id of a word game's dictionary. */
export const dictionaryIn = ({ dictionary }: Record<string, unknown>): string | undefined =>
  typeof dictionary === 'string' ? dictionary : undefined;
