// A player's slow games lie in many slots, so no one step can both count them and add to them.
import { setTimeout as pause } from 'node:timers/promises';
import { limits } from '@reverse-hangman/shared/limits';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { neverExpires } from '../store';
import { leaseOn } from './outbox';
import { shardOf, sumOverShards } from './shards';

/** A replica that dies while it admits a game keeps its players waiting for this long. */
const admittingMs = 3000;
const pollMs = 20;

const countInShard = defineScript<number>(`
  local count = 0
  for _, id in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
    if tonumber(redis.call('ZSCORE', KEYS[2], id)) == ${neverExpires} then count = count + 1 end
  end
  return count`);

export const countSlowGames = (redis: Redis, playerId: string): Promise<number> =>
  sumOverShards((shard) => countInShard(redis, [shard.open(playerId), shard.expiries]));

/**
 * Calls `store` while no other slow game can begin for these players, or gives false if one of them
 * has no room. Players are always taken in the same order, so no two calls wait for each other.
 */
export async function admit(
  redis: Redis,
  playerIds: string[],
  store: () => Promise<boolean>,
): Promise<boolean> {
  const [first, ...others] = playerIds.toSorted();
  if (first === undefined) return store();
  const lease = leaseOn(redis, shardOf(first).admitting(first), admittingMs);
  while (!(await lease.take())) await pause(pollMs);
  try {
    const hasRoom = (await countSlowGames(redis, first)) < limits.slowGames;
    return hasRoom && (await admit(redis, others, store));
  } finally {
    // It lapses by itself, and a game that is stored must not look refused.
    await lease.release().catch(() => undefined);
  }
}
