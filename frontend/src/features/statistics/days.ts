import type { DayStat } from '@reverse-hangman/shared/contracts/stats';
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';

const fewestDays = 7;

/** One page of the API holds them all. */
export const mostDays = limits.pageSize;

export const daysBefore = (date: string, days: number): string =>
  dateOf(Date.parse(date) - days * dayMs);

// ISO dates sort as text.
const earlier = (one: string, other: string): string => (one < other ? one : other);
const later = (one: string, other: string): string => (one > other ? one : other);

/**
 * Every day of a period, the oldest first, with zeros for those that the API leaves out. Of a long
 * period it gives the last days, or those up to its last game if the last days have none.
 */
export function everyDay(
  newestFirst: DayStat[],
  { from, to }: { from?: string; to?: string },
  today: string,
): DayStat[] {
  const [newest, oldest] = [newestFirst[0], newestFirst.at(-1)];
  if (!newest || !oldest) return [];
  const close = later(earlier(to ?? today, today), newest.date);
  const end = newest.date <= daysBefore(close, mostDays) ? newest.date : close;
  const start = from ?? earlier(oldest.date, daysBefore(end, fewestDays - 1));
  const length = Math.min((Date.parse(end) - Date.parse(start)) / dayMs + 1, mostDays);
  const known = new Map(newestFirst.map((day) => [day.date, day]));

  return Array.from({ length }, (_, index) => daysBefore(end, length - 1 - index)).map(
    (date) => known.get(date) ?? { date, games: 0, players: 0 },
  );
}
