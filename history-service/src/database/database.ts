import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import type { Prisma, PrismaClient } from '../../generated/mysql/client';

export type { Account, Prisma } from '../../generated/mysql/client';

/** Both clients come from one schema, so the MySQL one's type stands for either. */
export type Database = PrismaClient;

/** The database, or a transaction on it. */
export type Connection = Prisma.TransactionClient;

/** Whether a write failed on a unique key. */
export const isDuplicate = (error: unknown): boolean => errorCode(error) === 'P2002';
