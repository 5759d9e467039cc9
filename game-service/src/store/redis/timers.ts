import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { fromShardsInReach, type Shard } from './shards';

export const timerLeaseMs = 3000;

/** After an outage the backlog is shared out, and not taken whole by the first replica to ask. */
const mostAtOnce = 64;

const postponeDue = defineScript<string[]>(`
  local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ${mostAtOnce})
  for _, name in ipairs(due) do redis.call('ZADD', KEYS[1], ARGV[2], name) end
  return due`);

/** Gives what is due and puts it off. It comes due again unless a save sets its time anew. */
export const claimDue = (
  redis: Redis,
  keyIn: (shard: Shard) => string,
  now: number,
): Promise<string[]> =>
  fromShardsInReach((shard) => postponeDue(redis, [keyIn(shard)], [now, now + timerLeaseMs]));
