import { join } from 'node:path';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Database } from './database';
import { readMigrations } from './migrations';

export interface Place {
  DATA_DIR: string;
  DATABASE_URL?: string;
}

export interface Use {
  /** A command may find a server at work on the database. */
  isCommand?: boolean;
  /** Hears SQLite's own errors, which Prisma disguises. */
  onError?: (error: unknown) => void;
}

export const sqliteFile = ({ DATA_DIR }: Place): string => dataFile(DATA_DIR, 'history.sqlite');

export const nameOf = ({ DATA_DIR, DATABASE_URL }: Place): string =>
  DATABASE_URL ? `MySQL at ${new URL(DATABASE_URL).host}` : join(DATA_DIR, 'history.sqlite');

/** Migrates the database and connects. Only the driver that is needed gets loaded. */
export async function openDatabase(
  place: Place,
  migrationsFolder: string,
  { isCommand = false, onError = () => undefined }: Use = {},
): Promise<Database> {
  if (place.DATABASE_URL) {
    const { openMysql } = await import('./mysql');
    return openMysql(
      new URL(place.DATABASE_URL),
      readMigrations(join(migrationsFolder, 'mysql')),
      isCommand,
    );
  }
  const { openSqlite } = await import('./sqlite');
  return openSqlite(
    sqliteFile(place),
    readMigrations(join(migrationsFolder, 'sqlite')),
    isCommand,
    onError,
  );
}
