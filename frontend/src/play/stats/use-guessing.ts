import type { WordGame } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import type { ComponentProps } from 'react';
import type { Loaded } from '../../ui/loaded';
import {
  asMisses,
  daring,
  nemesis,
  opener,
  payoff,
  pointsScored,
  solved,
  type Ratio,
} from './habits';
import { useStats, type Eyes } from './use-stats';

export type Guessing = Record<
  'scored' | 'solved' | 'opener' | 'nemesis' | 'daring' | 'payoff',
  Ratio | undefined
>;

type Loadable<Data> = ComponentProps<typeof Loaded<Data>>['query'];

interface Guessers {
  kind: WordGame;
  /** Without one, everybody. */
  player?: string;
  /** Letters of several languages do not compare, so they count in this one alone, if given. */
  dictionary?: string;
}

export function useGuessing(
  { kind, player, dictionary }: Guessers,
  eyes: Eyes,
): Loadable<Guessing> {
  const query = { kind, player, limit: limits.pageSize };
  const outcomes = useStats('/stats/outcomes', query, eyes);
  const openers = useStats('/stats/first-letters', { ...query, dictionary }, eyes);
  const letters = useStats('/stats/letters', { ...query, dictionary }, eyes);
  const parts = [outcomes, openers, letters];

  return {
    data: outcomes.data &&
      openers.data &&
      letters.data && {
        scored: pointsScored(outcomes.data.items),
        solved: solved(outcomes.data.items),
        opener: opener(openers.data.items),
        nemesis: nemesis(kind === 'hangman' ? asMisses(letters.data.items) : letters.data.items),
        daring: daring(outcomes.data.items),
        payoff: payoff(outcomes.data.items),
      },
    error: parts.find(({ error }) => error)?.error ?? null,
    failureReason: parts.find(({ failureReason }) => failureReason)?.failureReason ?? null,
    refetch: () => Promise.all(parts.map(({ refetch }) => refetch())),
  };
}
