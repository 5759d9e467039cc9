// Totals are kept for periods of a few lengths. A range of time is the longest periods that fit into
// it, and the games of what is left at either end.
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import type { Span } from '../games/selection';

export interface Period {
  days: number;
  date: string;
}

/** In days, the longest first. Each divides the one before it. */
export const periodsOfPlay = [32, 1];

/** Few words come twice in a day, so totals by day would be as many rows as the rounds are. */
export const periodsOfWords = [64, 8];

export const periodOfAllTime: Period = { days: 0, date: '' };

/** Periods count from 1970, in UTC. */
export function periodAt(time: Date, days: number): Period {
  const ms = days * dayMs;
  return { days, date: dateOf(Math.floor(time.getTime() / ms) * ms) };
}

export interface Cover {
  periods: { days: number; date: { gte: string; lt: string } }[];
  /** None reaches into a second period of the shortest length. */
  ends: Span[];
}

export function cover(span: Span, [days, ...shorter]: number[]): Cover {
  if (span.start >= span.end) return { periods: [], ends: [] };
  if (days === undefined) return { periods: [], ends: [span] };
  const ms = days * dayMs;
  const [first, last] = [Math.ceil(span.start / ms) * ms, Math.floor(span.end / ms) * ms];
  if (first > last) return cover(span, shorter);

  const whole = first < last ? [{ days, date: { gte: dateOf(first), lt: dateOf(last) } }] : [];
  const before = cover({ start: span.start, end: first }, shorter);
  const after = cover({ start: last, end: span.end }, shorter);
  return {
    periods: [...whole, ...before.periods, ...after.periods],
    ends: [...before.ends, ...after.ends],
  };
}
