import { dayMs } from '@reverse-hangman/shared/games/daily';

/** The times from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** Beyond any date that a filter can name, and a whole number of days. */
const farMs = 4_000_000 * dayMs;

export const spanOf = ({ from, to }: { from?: Date; to?: Date }): Span => ({
  start: from ? from.getTime() : -farMs,
  end: to ? to.getTime() + 1 : farMs,
});

/** Days count from 1970, in UTC. */
export const dayOf = (time: number): number => Math.floor(time / dayMs);

/**
 * Cuts a span into its whole periods, as a span of period numbers, and what is left at either end.
 * No end reaches into a second period.
 */
export function cut({ start, end }: Span, periodMs: number): { whole: Span | null; ends: Span[] } {
  const first = Math.ceil(start / periodMs);
  const last = Math.floor(end / periodMs);
  if (first > last) return { whole: null, ends: [{ start, end }] };
  return {
    whole: first < last ? { start: first, end: last } : null,
    ends: [
      { start, end: first * periodMs },
      { start: last * periodMs, end },
    ].filter((part) => part.start < part.end),
  };
}
