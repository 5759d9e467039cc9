import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { ErrorRequestHandler } from 'express';
import type { Database } from './database';

const unreachable = (): ProblemError =>
  new ProblemError(
    'service-unavailable',
    'The history database cannot be reached just now. Games go on, and their results will follow.',
  );

export async function checkReachable(database: Database): Promise<void> {
  await database.$queryRaw`SELECT 1`.catch(() => {
    throw unreachable();
  });
}

/** Drivers fail in many ways. Whether the database answers tells an outage from a fault of ours. */
export const explainOutage =
  (database: Database, logger: Logger): ErrorRequestHandler =>
  async (error: unknown, _request, _response, next) => {
    if (!(error instanceof ProblemError)) {
      await checkReachable(database).catch((outage: unknown) => {
        logger.warn({ err: error }, 'The database cannot be reached');
        throw outage;
      });
    }
    next(error);
  };
