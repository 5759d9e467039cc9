import { randomUUID } from 'node:crypto';
import { connect, isIP } from 'node:net';
import { createSecureContext, type ConnectionOptions as TlsOptions } from 'node:tls';
import { PrismaMariaDb } from '@prisma/adapter-mariadb';
import { unfinishedRestore } from '@reverse-hangman/shared/node/site';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import { createConnection } from 'mysql2/promise';
import type { Connection, ConnectionOptions, RowDataPacket } from 'mysql2/promise';
import { PrismaClient } from '../../generated/mysql/client';
import type { Database } from './database';
import {
  ledger,
  pendingMigrations,
  restoreMark,
  siteTable,
  type AppliedMigration,
  type Migration,
} from './migrations';

interface Target {
  host: string;
  port: number;
  user: string;
  password: string;
  database: string;
  allowPublicKeyRetrieval: true;
  connectTimeout: number;
}

const waitMs = 4000;
/** Probes end the wait for a machine that has gone, once it has taken the query. */
const probeAfterMs = 10_000;
/** Ends the wait for any other. Only a command has queries that may take longer. */
const serverSilenceMs = 60_000;
const lockSeconds = 60;

export const targetOf = (url: URL): Target => ({
  host: url.hostname.replace(/^\[|\]$/g, ''),
  port: Number(url.port || 3306),
  user: decodeURIComponent(url.username),
  password: decodeURIComponent(url.password),
  database: decodeURIComponent(url.pathname.slice(1)),
  // Without TLS, a MySQL that has just started takes a password only under its public key.
  allowPublicKeyRetrieval: true,
  connectTimeout: waitMs,
});

const wantsTls = (url: URL): boolean => url.searchParams.get('ssl') === 'true';

/** For mysql2, which makes the single connections of migrations, backups and restores. */
export function connectionOptions(url: URL): ConnectionOptions {
  const target = targetOf(url);
  const { host, port } = target;
  const tcp = { host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: probeAfterMs };
  return {
    ...target,
    multipleStatements: true,
    ssl: wantsTls(url) ? { rejectUnauthorized: true, verifyIdentity: true } : undefined,
    // mysql2 tells TLS of no IP address. Node then checks the socket's `_host`, or else "localhost".
    stream: () => Object.assign(connect(tcp), { _host: host }),
  };
}

/** For the pool's driver, which by itself has the handshake check the name "localhost". */
const poolTls = (host: string): TlsOptions => ({
  host,
  servername: isIP(host) ? undefined : host,
  rejectUnauthorized: true,
  // Without a `ca`, it lets a server that says it is MariaDB off the check. The context overrides it.
  ca: [],
  secureContext: createSecureContext(),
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
    HANDSHAKE_SSL_ERROR:
      error instanceof Error && 'cert' in error
        ? `${server} has a certificate for another name than "${host}"; correct DATABASE_URL, or the certificate.`
        : `${server} cannot be trusted over TLS (${(error as Error).message}); name its authority in NODE_EXTRA_CA_CERTS.`,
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

  await connection.query(`${ledger.create}; ${siteTable.create}`);
  const [applied] = await connection.query<(AppliedMigration & RowDataPacket)[]>(ledger.select);
  for (const { name, sql, checksum } of pendingMigrations(migrations, applied)) {
    await connection.query(sql);
    await connection.query(ledger.insert, [randomUUID(), name, checksum]);
  }
}

export async function openMysql(
  url: URL,
  migrations: Migration[],
  isCommand: boolean,
): Promise<Database> {
  const target = targetOf(url);
  const connection = await createConnection(connectionOptions(url)).catch((error: unknown) => {
    throw connectionFailure(error, target);
  });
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
      ssl: wantsTls(url) && poolTls(target.host),
      keepAliveDelay: probeAfterMs,
      socketTimeout: isCommand ? 0 : serverSilenceMs,
      acquireTimeout: waitMs + 500,
      sessionVariables: {
        innodb_lock_wait_timeout: waitMs / 1000,
        // By itself MySQL cuts off what GROUP_CONCAT makes at a kilobyte.
        group_concat_max_len: 2 ** 30,
      },
    },
    // The adapter keeps no prepared statements, so preparing one would only add a round trip.
    { useTextProtocol: true },
  );
  // Each statement then sees what others have committed, which locking a row and reading it needs.
  return new PrismaClient({
    adapter,
    transactionOptions: { isolationLevel: 'ReadCommitted', maxWait: waitMs },
  }).$extends({ client: { dialect: 'mysql' } }) as unknown as Database;
}
