import { randomUUID } from 'node:crypto';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';

const key = 'rh:backup-turn';
const leaseMs = 60_000;

/** A time of 0 gives the turn up. */
const holdFor = defineScript<number>(`
  if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
  return redis.call('PEXPIRE', KEYS[1], ARGV[2])
`);

/** Does the work unless another machine is at it. One that dies loses its turn within a minute. */
export async function inTurn(redis: Redis | null, work: () => Promise<void>): Promise<void> {
  if (!redis) return work();
  const holder = randomUUID();
  if (!(await redis.set(key, holder, 'PX', leaseMs, 'NX'))) return;
  const hold = (ms: number): Promise<number> => holdFor(redis, [key], [holder, ms]).catch(() => 0);
  const renewal = setInterval(() => void hold(leaseMs), leaseMs / 4);
  try {
    await work();
  } finally {
    clearInterval(renewal);
    await hold(0);
  }
}
