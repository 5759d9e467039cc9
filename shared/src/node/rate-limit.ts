import type { RequestHandler } from 'express';
import { addressOf } from './callers';
import { countersInMemory, type Counters } from './counters';
import { createThrottle } from './throttle';

/** Makes a guard that lets one address through so many times a minute. Its name is its own. */
export type RateLimiter = (name: string, perMinute: number) => RequestHandler;

/** Guards of one name on the same counters share their allowance. */
export function limitByAddress(
  name: string,
  perMinute: number,
  counters: Counters = countersInMemory(),
): RequestHandler {
  const throttle = createThrottle(counters, 'requests', perMinute, 60_000);
  return async (request, _response, next) => {
    await throttle.take(`${name} ${addressOf(request)}`);
    next();
  };
}

export const noLimit: RateLimiter = () => (_request, _response, next) => next();
