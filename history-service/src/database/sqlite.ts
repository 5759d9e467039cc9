import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { unfinishedRestore } from '@reverse-hangman/shared/node/site';
import { durably, lockFile, requireSound } from '@reverse-hangman/shared/node/sqlite';
import { refusalFor } from '@reverse-hangman/shared/node/sqlite-faults';
import Sqlite from 'libsql';
import { PrismaClient } from '../../generated/sqlite/client';
import type { Database } from './database';
import {
  ledger,
  pendingMigrations,
  restoreMark,
  siteTable,
  type AppliedMigration,
  type Migration,
} from './migrations';
import { OneConnectionAdapter, ReaderAdapter } from './sqlite-adapter';

/** A command stands still for this long while a server writes. A server waits for nobody. */
const commandWaitMs = 5000;

/**
 * Before 3.51.3, SQLite can lose a commit that comes while another process begins a checkpoint of a
 * log that is wholly checkpointed. If the server alone checkpoints, each time right after a commit of
 * its own, the log is never in that state. So nobody else does while a server may be writing.
 */
export const commandPragmas = `PRAGMA busy_timeout = ${commandWaitMs}; ${durably} PRAGMA wal_autocheckpoint = 0;`;

function using<Result>(
  file: string,
  pragmas: string,
  work: (sqlite: Sqlite.Database) => Result,
): Result {
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(file);
    sqlite.exec(pragmas);
    return work(sqlite);
  } catch (error) {
    throw refusalFor(error, file);
  } finally {
    if (sqlite?.inTransaction) sqlite.exec('ROLLBACK');
    sqlite?.close();
  }
}

function migrate(sqlite: Sqlite.Database, migrations: Migration[]): void {
  sqlite.exec(`PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; ${ledger.create}; ${siteTable.create}`);
  if (sqlite.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').all(restoreMark).length > 0)
    throw unfinishedRestore();
  const applied = sqlite.prepare(ledger.select).all() as AppliedMigration[];
  for (const { name, sql, checksum } of pendingMigrations(migrations, applied)) {
    sqlite.exec(sql);
    sqlite.prepare(ledger.insert).run(randomUUID(), name, checksum);
  }
  sqlite.exec('COMMIT');
}

/** For a server: keeps other servers off a sound file, until the function that it gives is called. */
export const claimSqlite = (file: string): (() => void) =>
  using(file, '', (sqlite) => {
    const release = lockFile(file);
    try {
      requireSound(sqlite, file);
    } catch (error) {
      release();
      throw error;
    }
    return release;
  });

/** Spares the server the checkpoint of a large write. Nobody can commit while the lock is held. */
export function checkpointAlone(file: string): void {
  using(file, `${commandPragmas} BEGIN IMMEDIATE`, () =>
    using(file, commandPragmas, (sqlite) => void sqlite.exec('PRAGMA wal_checkpoint(PASSIVE)')),
  );
}

const clientWith = (adapter: OneConnectionAdapter | ReaderAdapter): Database =>
  new PrismaClient({ adapter }).$extends({ client: { dialect: 'sqlite' } }) as unknown as Database;

export function openSqlite(
  file: string,
  migrations: Migration[],
  isCommand: boolean,
  onError: (error: unknown) => void,
): Database {
  const pragmas = isCommand ? commandPragmas : `PRAGMA busy_timeout = 0; ${durably}`;
  using(file, pragmas, (sqlite) => migrate(sqlite, migrations));
  return clientWith(new OneConnectionAdapter(pathToFileURL(file).href, pragmas, onError));
}

/** A second client of a file that is open, for reads that may take long. */
export const openSqliteReader = (file: string, onError: (error: unknown) => void): Database =>
  clientWith(new ReaderAdapter(file, onError));
