import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import type { Asker } from '../asker';

/**
 * The parts of a dictionary's allowance. What is only nice to have cannot take it all, and the
 * choice of a word has no common count that a guesser elsewhere could watch. One address's parts
 * together leave a third to the others.
 */
const parts: Record<Asker['purpose'], { player: number; address: number; all?: number }> = {
  secret: { player: 0.25, address: 0.35 },
  revealed: { player: 0.1, address: 0.2, all: 0.4 },
  public: { player: 0.05, address: 0.1, all: 0.3 },
};

/** A German word may take two calls. */
const leastShare = 2;

/** Counts one call, or throws `rate-limited`. The replicas count together. */
export function shareOut(
  api: string,
  callsPerMinute: number,
  { counters, rateLimited }: Kit,
): (asker: Asker) => Promise<void> {
  return async ({ purpose, player, address }) => {
    const take = (part: number, key: string): Promise<void> =>
      createThrottle(
        counters,
        `${purpose} calls to ${api}`,
        Math.max(Math.round(part * callsPerMinute), leastShare),
        60_000,
      ).take(key);

    // The narrowest first, so that who is refused uses up nothing of the others'.
    const part = parts[purpose];
    const person = player ?? address;
    if (rateLimited && person) await take(part.player, `player ${person}`);
    if (rateLimited && address) await take(part.address, `address ${address}`);
    if (part.all) await take(part.all, 'all');
  };
}
