import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import Database from 'libsql';
import { migrations } from './migrations';

/** Holds the indexes of some thousand games. */
const cacheKb = 6000;

function schemaVersion(database: Database.Database, file: string): number {
  const [applied] = database.prepare('PRAGMA user_version').raw().get() as [number];
  if (applied > migrations.length) {
    throw new StartupError(`${file} was written by a newer version of Reverse Hangman.`);
  }
  return applied;
}

function migrate(database: Database.Database, file: string): void {
  const steps = migrations.slice(schemaVersion(database, file)).join('\n');
  database.exec(`BEGIN IMMEDIATE; ${steps} PRAGMA user_version = ${migrations.length}; COMMIT;`);
}

/**
 * Keeps other servers off the file, since the latest games are kept in memory. An open transaction on an
 * empty database is a lock that works on every platform and ends with the process.
 */
function lock(file: string): Database.Database {
  const holder = new Database(`${file}.lock`);
  holder.exec('BEGIN EXCLUSIVE');
  return holder;
}

export function openDatabase(file: string): { database: Database.Database; close: () => void } {
  try {
    const holder = lock(file);
    const database = new Database(file);
    database.exec(
      `PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
       PRAGMA cache_size = -${cacheKb};`,
    );
    migrate(database, file);
    return {
      database,
      close() {
        database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        database.close();
        holder.close();
      },
    };
  } catch (error) {
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      errorCode(error) === 'SQLITE_BUSY'
        ? `Another server is using ${file}; stop it, or give this one its own DATA_DIR.`
        : `${file} cannot be opened (${(error as Error).message}).`,
    );
  }
}

/** For reading alone: a connection that goes on seeing the file as it is now. */
export function openSnapshot(file: string): Database.Database {
  const database = new Database(file, { timeout: 5000 });
  database.exec('BEGIN');
  schemaVersion(database, file);
  return database;
}
