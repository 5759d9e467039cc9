import type { RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { ProblemError } from '../problems';

/** Makes a guard that lets one address through so many times a minute. Its name is its own. */
export type RateLimiter = (name: string, perMinute: number) => RequestHandler;

export const limitByAddress: RateLimiter = (_name, perMinute) =>
  rateLimit({
    windowMs: 60_000,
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
