// The results of the daily board count the solutions by the whole minutes begun.
import type { ResultCount } from '@reverse-hangman/shared/contracts/daily';

const limits = [1, 2, 3, 5, 8, 15, Infinity];

/** The bars of the chart: at least `from` minutes, and less than `to`. */
export const bands = limits.map((to, band) => ({ from: limits[band - 1] ?? 0, to }));

export const bandOf = (minutes: number): number => limits.findIndex((to) => minutes <= to);

export const solvedWithin = (results: ResultCount[], minutes: number): number =>
  results.reduce((sum, { points, count }) => (points <= minutes ? sum + count : sum), 0);
