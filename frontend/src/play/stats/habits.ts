import type {
  FirstLetterStat,
  LetterStat,
  OutcomeStat,
} from '@reverse-hangman/shared/contracts/stats';
import {
  outcomes,
  pointsFor,
  type Outcome,
} from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { totalOf } from '../../ui/charts/figures';

/** `part` out of `count`, which is never 0. */
export interface Ratio {
  part: number;
  count: number;
  letter?: string;
}

export const ratio = (part: number, count: number, letter?: string): Ratio | undefined =>
  count > 0 ? { part, count, letter } : undefined;

const banked: Outcome[] = ['sweep', 'noble-sweep'];
const swept: Outcome[] = ['clean-sweep', 'noble-clean-sweep', 'royal-sweep'];
const dared: Outcome[] = [...swept, 'failed-clean-sweep'];

export const roundsEnding = (stats: OutcomeStat[], endings: readonly string[]): number =>
  totalOf(stats.filter(({ outcome }) => endings.includes(outcome)));

export const pointsScored = (stats: OutcomeStat[]): Ratio | undefined =>
  ratio(
    outcomes.reduce((sum, outcome) => sum + pointsFor[outcome] * roundsEnding(stats, [outcome]), 0),
    totalOf(stats),
  );

/** A won tiebreak is a Sweep too, but one that offered no choice. */
export function daring(stats: OutcomeStat[]): Ratio | undefined {
  const choices = stats.map((stat) => ({ ...stat, count: stat.count - (stat.tiebreaks ?? 0) }));
  return ratio(roundsEnding(choices, dared), roundsEnding(choices, [...dared, ...banked]));
}

export const payoff = (stats: OutcomeStat[]): Ratio | undefined =>
  ratio(roundsEnding(stats, swept), roundsEnding(stats, dared));

/** `stats` come most frequent first. */
export const opener = (stats: FirstLetterStat[]): Ratio | undefined =>
  stats[0] && ratio(stats[0].count, totalOf(stats), stats[0].letter);

export const solved = (stats: OutcomeStat[]): Ratio | undefined =>
  ratio(roundsEnding(stats, ['solved']), totalOf(stats));

/** In Hangman it is the misses that cost lives. */
export const asMisses = (stats: LetterStat[]): LetterStat[] =>
  stats.map((stat) => ({ ...stat, hits: stat.count - stat.hits }));

/** The letter that cost the most lives, and of several the one that took the fewest tries. */
export function nemesis(stats: LetterStat[]): Ratio | undefined {
  const [worst] = stats.toSorted((one, other) => other.hits - one.hits || one.count - other.count);
  return worst && worst.hits > 0 ? ratio(worst.hits, worst.count, worst.letter) : undefined;
}

/** Each value once. Of two that are as common, the one that came first. */
export function commonestFirst(values: string[]): string[] {
  const countOf = (value: string): number => values.filter((one) => one === value).length;
  return [...new Set(values)].sort((one, other) => countOf(other) - countOf(one));
}
