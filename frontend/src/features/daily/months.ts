// A month is written `2026-12`.
import { dateOf, dayMs, startOf } from '@reverse-hangman/shared/games/daily';

export const monthOf = (date: string): string => date.slice(0, 7);

export function monthAfter(month: string, months: number): string {
  const first = new Date(startOf(`${month}-01`));
  return monthOf(dateOf(first.setUTCMonth(first.getUTCMonth() + months)));
}

/** Every month from one date's to another's. */
export function monthsBetween(first: string, last: string): string[] {
  const months: string[] = [];
  for (let month = monthOf(first); month <= monthOf(last); month = monthAfter(month, 1))
    months.push(month);
  return months;
}

/** The weeks that hold a month's days, each from Monday to Sunday. */
export function weeksOf(month: string): string[][] {
  const first = startOf(`${month}-01`);
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const weeks: string[][] = [];
  for (
    let monday = first - sinceMonday * dayMs;
    monthOf(dateOf(monday)) <= month;
    monday += 7 * dayMs
  )
    weeks.push(Array.from({ length: 7 }, (_day, index) => dateOf(monday + index * dayMs)));
  return weeks;
}
