import { join } from 'node:path';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Database } from './database';
import { readMigrations } from './migrations';

/** Migrates the database and connects. Only the driver that is needed gets loaded. */
export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: { DATABASE_URL?: string; DATA_DIR: string },
  migrationsFolder: string,
  sqliteWaitMs = 0,
): Promise<Database> {
  if (DATABASE_URL) {
    const { openMysql } = await import('./mysql');
    return openMysql(new URL(DATABASE_URL), readMigrations(join(migrationsFolder, 'mysql')));
  }
  const { openSqlite } = await import('./sqlite');
  return openSqlite(
    dataFile(DATA_DIR, 'history.sqlite'),
    readMigrations(join(migrationsFolder, 'sqlite')),
    sqliteWaitMs,
  );
}
