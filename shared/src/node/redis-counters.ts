import { createHash } from 'node:crypto';
import { countersInMemory, type Counters, type Tally } from './counters';
import { defineScript, type Redis } from './redis';

const addScript = defineScript<[number, number]>(`
local used = redis.call('INCRBY', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[2], 'NX')
return { used, redis.call('PTTL', KEYS[1]) }`);

/** No request waits longer than this to be counted. */
const patienceMs = 1000;

/** After a failure, Redis is left alone for this long. */
const pauseMs = 1000;

/** A key holds names and addresses, so Redis gets a digest of fixed length. */
const keyOf = (key: string): string =>
  `rh:count:${createHash('sha256').update(key).digest('base64url').slice(0, 22)}`;

/** Shared by all replicas. While Redis is away, each goes by what it has counted itself. */
export function countersOnRedis(redis: Redis): Counters {
  const own = countersInMemory();
  let pausedUntil = 0;

  async function attempt<Value>(call: () => Promise<Value>): Promise<Value | null> {
    if (redis.status !== 'ready' || performance.now() < pausedUntil) return null;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, patienceMs, null)));
    const answer = await Promise.race([call().catch(() => null), late]);
    clearTimeout(timer);
    if (answer === null) pausedUntil = performance.now() + pauseMs;
    return answer;
  }

  async function add(key: string, windowMs: number, events: number): Promise<Tally> {
    const [used, leftMs] = await addScript(redis, [keyOf(key)], [events, windowMs]);
    return { used, endsAt: Date.now() + leftMs };
  }

  return {
    async add(key, windowMs, events = 1) {
      const ownTally = await own.add(key, windowMs, events);
      return (await attempt(() => add(key, windowMs, events))) ?? ownTally;
    },
    async forget(key) {
      await own.forget(key);
      await attempt(() => redis.del(keyOf(key)));
    },
  };
}
