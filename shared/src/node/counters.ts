import { createHash } from 'node:crypto';
import {
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import type { Redis } from './redis';

/** Counts events under a key, from the first until its time is up, in whole seconds. */
export interface Counters {
  add(key: string, windowMs: number, events?: number): Promise<{ used: number; endsAt: number }>;
  forget(key: string): Promise<unknown>;
}

/** Each call brings its own window, and its caller knows what is allowed. */
const options = { keyPrefix: 'rh:count', points: 1, duration: 1 };

/** A key holds names and addresses, so only a digest of fixed length is kept. */
const digestOf = (key: string): string =>
  createHash('sha256').update(key).digest('base64url').slice(0, 22);

const countersOn = (limiter: RateLimiterAbstract): Counters => ({
  async add(key, windowMs, events = 1) {
    const customDuration = Math.max(Math.ceil(windowMs / 1000), 1);
    const tally = await limiter.penalty(digestOf(key), events, { customDuration });
    return { used: tally.consumedPoints, endsAt: Date.now() + tally.msBeforeNext };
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
