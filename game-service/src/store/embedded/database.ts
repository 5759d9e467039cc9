import { durably, lockFile, requireSound } from '@reverse-hangman/shared/node/sqlite';
import { damagedFile, refusalFor } from '@reverse-hangman/shared/node/sqlite-faults';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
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

/** SQLite does not look inside the page that ends a long text. */
const selectBrokenText = Object.entries({
  games: 'game',
  moves: 'moves',
  journal: 'steps',
  documents: 'document',
  messages: 'body',
})
  .map(([table, column]) => `SELECT 1 FROM ${table} WHERE NOT json_valid(${column})`)
  .join(' UNION ALL ');

/** For one server alone, since the latest games are kept in memory. */
export function openDatabase(file: string): { database: Database.Database; close: () => void } {
  let release: (() => void) | undefined;
  try {
    release = lockFile(file);
    const database = new Database(file);
    requireSound(database, file);
    database.exec(
      `PRAGMA journal_mode = WAL; ${durably} PRAGMA foreign_keys = ON;
       PRAGMA cache_size = -${cacheKb};`,
    );
    migrate(database, file);
    if (database.prepare(selectBrokenText).all().length > 0) throw damagedFile(file);
    return {
      database,
      close() {
        database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        database.close();
        release?.();
      },
    };
  } catch (error) {
    release?.();
    throw refusalFor(error, file);
  }
}

/** For reading alone: a connection that goes on seeing the file as it is now. */
export function openSnapshot(file: string): Database.Database {
  try {
    const database = new Database(file, { timeout: 5000 });
    database.exec('BEGIN');
    schemaVersion(database, file);
    return database;
  } catch (error) {
    throw refusalFor(error, file);
  }
}

export interface Statements {
  /** Prepares a statement that changes rows, and says how many. */
  writer: (sql: string) => (...values: unknown[]) => number;
  /** Prepares a statement that gives one column of text. */
  reader: (sql: string) => (...values: unknown[]) => string[];
}

/** A read that fails throws what `explain` gives. A write is explained by its commit. */
export const statementsOn = (
  database: Database.Database,
  explain = (error: unknown): unknown => error,
): Statements => ({
  writer(sql) {
    const statement = database.prepare(sql);
    return (...values) => statement.run(values).changes;
  },
  reader(sql) {
    const statement = database.prepare(sql).raw();
    return (...values) => {
      try {
        return (statement.all(values) as [string][]).map(([text]) => text);
      } catch (error) {
        throw explain(error);
      }
    };
  },
});

export const hasTable = ({ reader }: Statements, name: string): boolean =>
  reader('SELECT name FROM sqlite_schema WHERE name = ?')(name).length > 0;
