import type { Logger } from '@reverse-hangman/shared/node/logger';
import { within } from '@reverse-hangman/shared/within';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { ErrorRequestHandler } from 'express';

function unreachable(): never {
  throw new ProblemError(
    'service-unavailable',
    'The history database cannot be reached just now. Games go on, and their results will follow.',
  );
}

/** A database that hangs never fails a query, so silence has to count as an answer. */
const patienceMs = 2000;

export const orUnreachable = <Value>(query: Promise<Value>): Promise<Value> =>
  within(patienceMs, query.catch(unreachable), unreachable);

/** Drivers fail in many ways. Whether the database is well tells an outage from a fault of ours. */
export const explainOutage =
  (check: () => Promise<unknown>, logger: Logger): ErrorRequestHandler =>
  async (error: unknown, _request, _response, next) => {
    if (!(error instanceof ProblemError)) {
      await check().catch((outage: unknown) => {
        logger.warn({ err: error }, 'The database cannot be used');
        throw outage;
      });
    }
    next(error);
  };
