import { createHash } from 'node:crypto';
import {
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterAbstract,
  type RateLimiterRes,
} from 'rate-limiter-flexible';
import type { Redis } from './redis';

interface Tally {
  used: number;
  endsAt: number;
}

/** Counts events under a key, from the first until its time is up, in whole seconds. */
export interface Counters {
  add(key: string, windowMs: number, events?: number): Promise<Tally>;
  /** It starts no window. */
  read(key: string): Promise<Tally | null>;
  forget(key: string): Promise<unknown>;
}

/** Each call brings its own window, and its caller knows what is allowed. */
const options = { keyPrefix: 'rh:count', points: 1, duration: 1 };

/** A key holds names and addresses, so only a digest of fixed length is kept. */
const digestOf = (key: string): string =>
  createHash('sha256').update(key).digest('base64url').slice(0, 22);

const tallyOf = ({ consumedPoints, msBeforeNext }: RateLimiterRes): Tally => ({
  used: consumedPoints,
  endsAt: Date.now() + msBeforeNext,
});

const countersOn = (limiter: RateLimiterAbstract): Counters => ({
  async add(key, windowMs, events = 1) {
    const customDuration = Math.max(Math.ceil(windowMs / 1000), 1);
    return tallyOf(await limiter.penalty(digestOf(key), events, { customDuration }));
  },
  async read(key) {
    const found = await limiter.get(digestOf(key));
    return found && tallyOf(found);
  },
  forget: (key) => limiter.delete(digestOf(key)),
});

export const countersInMemory = (): Counters => countersOn(new RateLimiterMemory(options));

/** Shared by all replicas. While Redis is away, each counts for itself. */
export const countersOnRedis = (redis: Redis): Counters =>
  countersOn(
    new RateLimiterRedis({
      ...options,
      storeClient: redis,
      rejectIfRedisNotReady: true,
      insuranceLimiter: new RateLimiterMemory(options),
    }),
  );
