import type { NewTournament } from '@reverse-hangman/shared/contracts/tournament';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';

/** In so many minutes, or at a time of the host's own clock, as a field writes it: 2025-03-31T18:00. */
export type Start = number | string;

const minuteMs = 60_000;

/** The next full hour that is at least a quarter away. */
export function usualTime(now = new Date()): string {
  const time = new Date(now.getTime() + 75 * minuteMs);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * minuteMs);
  return `${local.toISOString().slice(0, 13)}:00`;
}

export function faultOfStart(
  start: Start,
  now = new Date(),
): 'missing' | 'past' | 'far' | undefined {
  if (typeof start === 'number') return undefined;
  const aheadMs = Date.parse(start) - now.getTime();
  if (Number.isNaN(aheadMs)) return 'missing';
  if (aheadMs < 0) return 'past';
  return aheadMs > limits.tournamentDaysAhead * dayMs ? 'far' : undefined;
}

/** The server counts the minutes, since this device's clock may be wrong. */
export const requestFor = (start: Start): Pick<NewTournament, 'startsAt' | 'waitMinutes'> =>
  typeof start === 'number' ? { waitMinutes: start } : { startsAt: new Date(start).toISOString() };
