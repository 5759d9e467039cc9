import { ProblemError } from '../problems';
import type { Counters } from './counters';

/** Allows so many tries for each key, counted from the first, and then none until the time is up. */
export interface Throttle {
  /** Counts tries, or throws `rate-limited`. */
  take(key: string, tries?: number): Promise<void>;
  forget(key: string): Promise<unknown>;
}

/** Throttles that are made alike share their counts. */
export function createThrottle(
  counters: Counters,
  what: string,
  allowed: number,
  windowMs: number,
): Throttle {
  const counterOf = (key: string): string => `${what} ${allowed}/${windowMs} ${key}`;
  return {
    async take(key, tries) {
      const { used, endsAt } = await counters.add(counterOf(key), windowMs, tries);
      if (used <= allowed) return;

      const retryAfterSeconds = Math.max(Math.ceil((endsAt - Date.now()) / 1000), 1);
      throw new ProblemError(
        'rate-limited',
        `Too many ${what}. Try again in ${retryAfterSeconds} s.`,
        { retryAfterSeconds },
      );
    },
    forget: (key) => counters.forget(counterOf(key)),
  };
}
