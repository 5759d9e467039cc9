import type { RequestHandler } from 'express';
import { rateLimit, type Store } from 'express-rate-limit';
import { ProblemError } from '../problems';
import { countersInMemory, type Counters } from './counters';

/** Makes a guard that lets one address through so many times a minute. Its name is its own. */
export type RateLimiter = (name: string, perMinute: number) => RequestHandler;

const windowMs = 60_000;

function storeOn(counters: Counters, name: string): Store {
  const counterOf = (address: string): string => `limit on ${name} ${address}`;
  return {
    async increment(address) {
      const { used, endsAt } = await counters.add(counterOf(address), windowMs);
      return { totalHits: used, resetTime: new Date(endsAt) };
    },
    async decrement(address) {
      await counters.add(counterOf(address), windowMs, -1);
    },
    resetKey: (address) => counters.forget(counterOf(address)),
  };
}

/** Guards of one name on the same counters share their allowance. */
export const limitByAddress = (
  name: string,
  perMinute: number,
  counters: Counters = countersInMemory(),
): RequestHandler =>
  rateLimit({
    windowMs,
    store: storeOn(counters, name),
    limit: perMinute,
    standardHeaders: 'draft-7',
    legacyHeaders: false,
    // Its checks print a stack trace whenever a client makes up a proxy header.
    validate: false,
    handler(_request, response, next) {
      const seconds = String(response.get('Retry-After'));
      next(new ProblemError('rate-limited', `Too many requests. Try again in ${seconds} s.`));
    },
  });

export const noLimit: RateLimiter = () => (_request, _response, next) => next();
