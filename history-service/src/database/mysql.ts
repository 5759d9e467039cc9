import { randomUUID } from 'node:crypto';
import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import { createConnection, type Connection, type RowDataPacket } from 'mysql2/promise';
import { PrismaClient } from '../../generated/mysql/client';
import type { Database } from './database';
import {
  ledger,
  pendingMigrations,
  restoreMark,
  unfinishedRestore,
  type AppliedMigration,
  type Migration,
} from './migrations';

interface Target {
  host: string;
  port: number;
  user: string;
  password: string;
  database: string;
  ssl: { rejectUnauthorized: true } | undefined;
  allowPublicKeyRetrieval: true;
  connectTimeout: number;
  enableKeepAlive: true;
  keepAliveInitialDelay: number;
}

const waitMs = 4000;
const probeAfterMs = 10_000;
const lockSeconds = 60;

export const targetOf = (url: URL): Target => ({
  host: url.hostname.replace(/^\[|\]$/g, ''),
  port: Number(url.port || 3306),
  user: decodeURIComponent(url.username),
  password: decodeURIComponent(url.password),
  database: decodeURIComponent(url.pathname.slice(1)),
  ssl: url.searchParams.get('ssl') === 'true' ? { rejectUnauthorized: true } : undefined,
  // Without TLS, a MySQL that has just started takes a password only under its public key.
  allowPublicKeyRetrieval: true,
  connectTimeout: waitMs,
  // Probes end the wait for a machine that has gone. A time limit would cut off a slow query too.
  enableKeepAlive: true,
  keepAliveInitialDelay: probeAfterMs,
});

export function connectionFailure(
  error: unknown,
  { host, port, user, database }: Target,
): StartupError {
  const server = `MySQL at ${host}:${port}`;
  const code = errorCode(error) ?? 'no answer';
  const sentences: Record<string, string> = {
    ER_ACCESS_DENIED_ERROR: `${server} refused the user name or the password in DATABASE_URL.`,
    ER_DBACCESS_DENIED_ERROR: `${server} does not let "${user}" use the database "${database}".`,
    ER_BAD_DB_ERROR: `${server} has no database "${database}"; create it, or correct DATABASE_URL.`,
  };
  return new StartupError(
    sentences[code] ?? `${server}, from DATABASE_URL, cannot be reached (${code}).`,
  );
}

/** The lock, which ends with the connection, keeps apart all who would change the tables. */
export async function lockTables(connection: Connection): Promise<void> {
  const [[lock]] = await connection.query<RowDataPacket[]>(
    "SELECT GET_LOCK(LEFT(CONCAT('migrate ', DATABASE()), 64), ?) AS held",
    [lockSeconds],
  );
  if (lock?.held !== 1) throw new StartupError('The database is still being migrated or restored.');
}

async function migrate(connection: Connection, migrations: Migration[]): Promise<void> {
  await lockTables(connection);
  const [marks] = await connection.query<RowDataPacket[]>('SHOW TABLES LIKE ?', [restoreMark]);
  if (marks.length > 0) throw unfinishedRestore();

  await connection.query(ledger.create);
  const [applied] = await connection.query<(AppliedMigration & RowDataPacket)[]>(ledger.select);
  for (const { name, sql, checksum } of pendingMigrations(migrations, applied)) {
    await connection.query(sql);
    await connection.query(ledger.insert, [randomUUID(), name, checksum]);
  }
}

export async function openMysql(url: URL, migrations: Migration[]): Promise<Database> {
  const target = targetOf(url);
  const connection = await createConnection({ ...target, multipleStatements: true }).catch(
    (error: unknown) => {
      throw connectionFailure(error, target);
    },
  );
  try {
    await migrate(connection, migrations);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `The MySQL database could not be migrated (${(error as Error).message}).`,
    );
  } finally {
    connection.destroy();
  }

  const adapter = new PrismaMariaDb(
    {
      ...target,
      acquireTimeout: waitMs + 500,
      sessionVariables: { innodb_lock_wait_timeout: waitMs / 1000 },
    },
    // The adapter keeps no prepared statements, so preparing one would only add a round trip.
    { useTextProtocol: true },
  );
  // Each statement then sees what others have committed, which locking a row and reading it needs.
  return new PrismaClient({
    adapter,
    transactionOptions: { isolationLevel: 'ReadCommitted', maxWait: waitMs },
  });
}
