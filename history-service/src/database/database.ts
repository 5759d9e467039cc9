import type { PrismaClient } from '../../generated/mysql/client';

export type { Prisma } from '../../generated/mysql/client';

/** Both clients come from one schema, so the MySQL one's type stands for either. */
export type Database = PrismaClient;
