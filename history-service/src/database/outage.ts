import { setTimeout } from 'node:timers/promises';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { ErrorRequestHandler } from 'express';
import type { Database } from './database';

const unreachable = (): ProblemError =>
  new ProblemError(
    'service-unavailable',
    'The history database cannot be reached just now. Games go on, and their results will follow.',
  );

/** A database that hangs never fails a query, so silence has to count as an answer. */
const patienceMs = 2000;

export async function checkReachable(database: Database): Promise<void> {
  const answers = await Promise.race([
    database.$queryRaw`SELECT 1`.then(Boolean, () => false),
    setTimeout(patienceMs, false, { ref: false }),
  ]);
  if (!answers) throw unreachable();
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
