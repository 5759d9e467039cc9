// The results of the daily board count the solutions by the whole minutes begun.
import type { ResultCount } from '@reverse-hangman/shared/contracts/daily';

export const minutesBegun = (timeMs: number): number => Math.min(Math.ceil(timeMs / 60_000), 60);

const limits = [1, 2, 3, 5, 8, 15, Infinity];

/** The bars of the chart: more than `from` minutes, and at most `to`. */
export const bands = limits.map((to, band) => ({ from: limits[band - 1] ?? 0, to }));

export const bandOf = (minutes: number): number => limits.findIndex((to) => minutes <= to);

export const solvedWithin = (results: ResultCount[], minutes: number): number =>
  results.reduce((sum, { points, count }) => (points <= minutes ? sum + count : sum), 0);
