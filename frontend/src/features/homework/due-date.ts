// A due date is a day of the teacher's own calendar, written as a date field writes it: 2025-03-31.

/** The server takes a year at most, and the day's end must still lie within that. */
const mostDaysAhead = 363;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export const dayOf = (time: Date): string =>
  `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;

export const daysAhead = (days: number, now = new Date()): string =>
  dayOf(new Date(now.getFullYear(), now.getMonth(), now.getDate() + days));

export const usualDay = (): string => daysAhead(7);
export const latestDay = (now?: Date): string => daysAhead(mostDaysAhead, now);

/** A time without a zone is read as local, by the clocks of that day. */
export const endOf = (day: string): Date => new Date(`${day}T23:59:59.999`);

export function faultOfDay(day: string, now = new Date()): 'missing' | 'past' | 'far' | undefined {
  const end = endOf(day);
  if (Number.isNaN(end.getTime())) return 'missing';
  if (end < now) return 'past';
  return day > latestDay(now) ? 'far' : undefined;
}
