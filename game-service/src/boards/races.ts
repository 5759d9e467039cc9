import { dayMs } from '@reverse-hangman/shared/games/daily';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { LRUCache } from 'lru-cache';

/** Where to look for the races on a board. It may name games whose race is over. */
export interface Races {
  note(fingerprint: string, gameId: string): Promise<void>;
  gameIdsOn(fingerprint: string): Promise<string[]>;
}

/** Ten times the games that one process can hold. */
export const maxRaces = 50_000;

/** Small boards come again and again, and only their latest races can still be going on. */
const racesPerBoard = 8;

export function racesInMemory(): Races {
  const gameIds = new LRUCache<string, string[]>({ maxSize: maxRaces, sizeCalculation: () => 1 });
  return {
    note(fingerprint, gameId) {
      const latest = new Set([gameId, ...(gameIds.get(fingerprint) ?? [])]);
      gameIds.set(fingerprint, [...latest].slice(0, racesPerBoard));
      return Promise.resolve();
    },
    gameIdsOn: (fingerprint) => Promise.resolve(gameIds.get(fingerprint) ?? []),
  };
}

const noteScript = defineScript(`
redis.call('LREM', KEYS[1], 0, ARGV[1])
redis.call('LPUSH', KEYS[1], ARGV[1])
redis.call('LTRIM', KEYS[1], 0, ${racesPerBoard - 1})
redis.call('PEXPIRE', KEYS[1], ${dayMs})`);

const keyOf = (fingerprint: string): string => `rh:board:${fingerprint}`;

export const racesOnRedis = (redis: Redis): Races => ({
  async note(fingerprint, gameId) {
    await noteScript(redis, [keyOf(fingerprint)], [gameId]);
  },
  gameIdsOn: (fingerprint) => redis.lrange(keyOf(fingerprint), 0, -1),
});
