import { LRUCache } from 'lru-cache';
import { ProblemError } from '../problems';

/** Allows so many tries for each key, counted from the first, and then none until the time is up. */
export interface Throttle {
  /** Counts a try, or throws `rate-limited`. */
  take(key: string): void;
  forget(key: string): void;
}

export function createThrottle(what: string, tries: number, windowMs: number): Throttle {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({
    maxSize: 100_000,
    sizeCalculation: () => 1,
  });
  return {
    take(key) {
      const now = Date.now();
      const known = windows.get(key);
      const window = known && known.endsAt > now ? known : { used: 0, endsAt: now + windowMs };
      windows.set(key, window);
      if (++window.used <= tries) return;

      const retryAfterSeconds = Math.ceil((window.endsAt - now) / 1000);
      throw new ProblemError(
        'rate-limited',
        `Too many ${what}. Try again in ${retryAfterSeconds} s.`,
        { retryAfterSeconds },
      );
    },
    forget: (key) => void windows.delete(key),
  };
}
