import type { Judge } from './judge';

export interface LoadedJudges<Key> {
  /** Loads it if need be. */
  use(key: Key): Judge;
  close(): Promise<void>;
}

/** A round may pass between two checks of a language that is being played. */
const inUseMs = 3 * 60_000;
const idleMs = 10 * 60_000;
const sweepMs = 30_000;

/**
 * Keeps the `max` that were used last, until they are idle. One that is in use stays beyond that
 * number, or a class in more languages would have one loaded anew for every word.
 */
export function keepLoaded<Key>(load: (key: Key) => Judge, max: number): LoadedJudges<Key> {
  /** The one that was longest unused comes first. */
  const loaded = new Map<Key, { judge: Judge; usedAt: number }>();

  function sweep(): void {
    for (const [key, { judge, usedAt }] of loaded) {
      if (performance.now() - usedAt < (loaded.size > max ? inUseMs : idleMs)) return;
      loaded.delete(key);
      void judge.close();
    }
  }
  const timer = setInterval(sweep, sweepMs).unref();

  return {
    use(key) {
      const judge = loaded.get(key)?.judge ?? load(key);
      loaded.delete(key);
      loaded.set(key, { judge, usedAt: performance.now() });
      sweep();
      return judge;
    },
    async close() {
      clearInterval(timer);
      await Promise.all(Array.from(loaded.values(), ({ judge }) => judge.close()));
      loaded.clear();
    },
  };
}
