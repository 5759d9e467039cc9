import { setImmediate } from 'node:timers/promises';
import type { PlayerChange } from '../contracts/account';

/**
 * Called one change at a time, once the player's old tokens have ended. It must be safe to repeat,
 * and quick for a player of whom it holds nothing: each start, and each replica, hears all again.
 */
export type OnChange = (change: PlayerChange) => Promise<void>;

interface ChangeTeller {
  hear: (changes: PlayerChange[]) => void;
  /** A change that fails holds up no other, and is told again by the next call. */
  tell: () => Promise<void>;
}

/** The second time catches what a request that was already under way has stored since the first. */
const timesTold = 2;
/** A long list must not hold up the next fetch of revocations. */
const turnMs = 500;

export function tellChanges(onChange: OnChange): ChangeTeller {
  let timesHeard = new Map<string, number>();
  /** By player. */
  let untold = new Map<string, PlayerChange>();

  return {
    hear(changes) {
      const before = timesHeard;
      const fresh = new Map<string, PlayerChange>();
      timesHeard = new Map();
      for (const change of changes) {
        const text = JSON.stringify(change);
        const times = (before.get(text) ?? 0) + 1;
        timesHeard.set(text, times);
        if (times <= timesTold) fresh.set(change.playerId, change);
      }
      for (const [playerId, change] of untold)
        if (!fresh.has(playerId)) fresh.set(playerId, change);
      untold = fresh;
    },

    async tell() {
      const end = performance.now() + turnMs;
      const failures: unknown[] = [];
      for (const change of [...untold.values()]) {
        if (performance.now() > end) break;
        untold.delete(change.playerId);
        await onChange(change).catch((error: unknown) => {
          failures.push(error);
          untold.set(change.playerId, change);
        });
        await setImmediate();
      }
      if (failures.length > 0) throw failures[0];
    },
  };
}
