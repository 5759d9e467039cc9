import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import type { Prisma, PrismaClient } from '../../generated/mysql/client';

export type { Account, Challenge, Game, Prisma, Round, Seat } from '../../generated/mysql/client';

interface Dialect {
  dialect: 'mysql' | 'sqlite';
}

/** Both clients come from one schema, so the MySQL one's type stands for either. */
export type Database = PrismaClient & Dialect;

/** The database, or a transaction on it. */
export type Connection = Prisma.TransactionClient & Dialect;

/** Whether a write failed on a unique key. */
export const isDuplicate = (error: unknown): boolean => errorCode(error) === 'P2002';

/** Prisma gives SQLite at most 999 values in a statement. */
const itemsPerStatement = 400;

export const chunksOf = <Item>(items: readonly Item[], size = itemsPerStatement): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** For work in a transaction, none of which may still be writing when a failure ends it. */
export async function allFinished(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
