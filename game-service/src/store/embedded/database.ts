import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import Database from 'libsql';

/**
 * Applied in order. `user_version` counts those that a file has had. The journal may hold patches
 * to the games as they stand, so a change to a game's shape belongs after `foldJournal`, never here.
 */
const migrations = [
  `CREATE TABLE games (
     id TEXT PRIMARY KEY, updated_at INTEGER NOT NULL, expires_at INTEGER NOT NULL,
     wake_at INTEGER, game TEXT NOT NULL
   );
   CREATE INDEX games_by_expiry ON games (expires_at);
   CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
   CREATE TABLE moves (
     game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
     revision INTEGER NOT NULL, moves TEXT NOT NULL,
     UNIQUE (game_id, revision)
   );
   CREATE TABLE journal (position INTEGER PRIMARY KEY, steps TEXT NOT NULL);
   CREATE TABLE open_games (
     game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE, player_id TEXT NOT NULL,
     online INTEGER NOT NULL,
     PRIMARY KEY (game_id, player_id)
   ) WITHOUT ROWID;
   CREATE INDEX open_games_by_player ON open_games (player_id);
   CREATE TABLE rooms (
     code TEXT NOT NULL UNIQUE, version INTEGER NOT NULL, findable INTEGER NOT NULL,
     wake_at INTEGER NOT NULL, room TEXT NOT NULL
   );
   CREATE INDEX rooms_by_wake ON rooms (wake_at);
   CREATE INDEX rooms_by_findable ON rooms (findable);
   CREATE TABLE outbox (game_id TEXT NOT NULL UNIQUE, record TEXT NOT NULL);
   CREATE TABLE probe (id INTEGER PRIMARY KEY, noise INTEGER NOT NULL);`,
];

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
