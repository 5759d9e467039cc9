import { LRUCache } from 'lru-cache';

export interface Tally {
  used: number;
  endsAt: number;
}

/** Counts events under a key, from the first until its time is up. */
export interface Counters {
  add(key: string, windowMs: number, events?: number): Promise<Tally>;
  forget(key: string): Promise<void>;
}

const charactersKept = 12_000_000;
const charactersPerTally = 40;

/** For one process. When it is full, the key that was longest unused is forgotten. */
export function countersInMemory(): Counters {
  const tallies = new LRUCache<string, Tally>({
    maxSize: charactersKept,
    sizeCalculation: (_tally, key) => key.length + charactersPerTally,
  });
  return {
    add(key, windowMs, events = 1) {
      const now = Date.now();
      const known = tallies.get(key);
      const { used, endsAt } =
        known && known.endsAt > now ? known : { used: 0, endsAt: now + windowMs };
      const tally = { used: used + events, endsAt };
      tallies.set(key, tally);
      return Promise.resolve(tally);
    },
    forget: (key) => Promise.resolve(void tallies.delete(key)),
  };
}
