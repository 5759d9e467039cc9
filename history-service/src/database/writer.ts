import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Connection, Database, Prisma } from './database';

/** Runs work in a transaction, while no other writer in any process does. */
export type Writer = <Result>(
  work: (transaction: Connection) => Promise<Result>,
) => Promise<Result>;

/** Holds until the transaction ends. With one lock for all, writers cannot deadlock. */
export const lockWrites = (connection: Prisma.TransactionClient): Prisma.PrismaPromise<unknown> =>
  connection.writeLock.updateMany({ data: { id: 1 } });

export function createWriter(database: Database, timeoutMs = 120_000): Writer {
  // Writers of this process wait here, where they hold none of the pool's connections.
  let last: Promise<unknown> = Promise.resolve();

  const write: Writer = async (work) => {
    const progress = { locked: false };
    try {
      return await database.$transaction(
        async (transaction) => {
          await lockWrites(transaction);
          progress.locked = true;
          return work(transaction as Connection);
        },
        { timeout: timeoutMs },
      );
    } catch (cause) {
      if (progress.locked) throw cause;
      throw new ProblemError(
        'service-unavailable',
        'The history database takes no writes just now: it is out of reach, or its statistics are being rebuilt.',
        { cause },
      );
    }
  };

  return (work) => {
    const result = last.then(() => write(work));
    last = result.catch(() => undefined);
    return result;
  };
}
