import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import Sqlite from 'libsql';
import { PrismaClient } from '../../generated/sqlite/client';
import type { Database } from './database';
import {
  ledger,
  pendingMigrations,
  restoreMark,
  unfinishedRestore,
  type AppliedMigration,
  type Migration,
} from './migrations';
import { OneConnectionAdapter } from './sqlite-adapter';

function migrate(file: string, migrations: Migration[], waitMs: number): void {
  const sqlite = new Sqlite(file, { timeout: waitMs });
  try {
    sqlite.exec(`PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; ${ledger.create}`);
    if (sqlite.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').all(restoreMark).length > 0)
      throw unfinishedRestore();
    const applied = sqlite.prepare(ledger.select).all() as AppliedMigration[];
    for (const { name, sql, checksum } of pendingMigrations(migrations, applied)) {
      sqlite.exec(sql);
      sqlite.prepare(ledger.insert).run(randomUUID(), name, checksum);
    }
    sqlite.exec('COMMIT');
  } finally {
    if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
    sqlite.close();
  }
}

/** The process stands still while it waits, for up to `waitMs`, for another one's write. */
export async function openSqlite(
  file: string,
  migrations: Migration[],
  waitMs: number,
): Promise<Database> {
  try {
    migrate(file, migrations, waitMs);
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(`${file} cannot be opened (${(error as Error).message}).`);
  }
  const adapter = new OneConnectionAdapter({ url: pathToFileURL(file).href });
  const database = new PrismaClient({ adapter }) as unknown as Database;
  await database.$queryRawUnsafe(`PRAGMA busy_timeout = ${waitMs}`);
  return database;
}
