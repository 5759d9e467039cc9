import { existsSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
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

/** Reads the file as it is now, whatever a server writes meanwhile. A missing one gives nothing. */
export async function* readSnapshot<Item>(
  file: string,
  read: (database: Database.Database) => AsyncIterable<Item> | Iterable<Item>,
): AsyncIterable<Item> {
  if (!existsSync(file)) return;
  let database: Database.Database | undefined;
  try {
    database = new Database(file, { timeout: 5000 });
    database.exec('BEGIN');
    schemaVersion(database, file);
    yield* read(database);
  } catch (error) {
    throw error instanceof SyntaxError ? damagedFile(file) : refusalFor(error, file);
  } finally {
    if (database?.inTransaction) database.exec('ROLLBACK');
    database?.close();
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

/** Runs a write, and resolves with its value once it is on disk. */
export type Commit = <Value>(write: () => Value) => Promise<Value>;

/** Memory that writes change too. A transaction never yields, so nobody sees it half-way. */
export interface Participant {
  beforeCommit(): void;
  committed(): void;
  rolledBack(): void;
}

/** A commit costs as much as several moves, so a busy server makes one no more often than this. */
const busyGapMs = 8;

export function inTransaction<Value>(database: Database.Database, write: () => Value): Value {
  database.exec('BEGIN IMMEDIATE');
  try {
    const value = write();
    database.exec('COMMIT');
    return value;
  } catch (error) {
    if (database.inTransaction) database.exec('ROLLBACK');
    throw error;
  }
}

/**
 * Gathers the writes of one turn of the event loop into one transaction, so that they share one
 * wait for the disk. Once writes come together it gathers for longer; a lone player never waits.
 * If one of them throws, they all fail and none is stored.
 */
export function groupCommits(
  database: Database.Database,
  memory: Participant,
  explain: (error: unknown) => unknown,
): Commit {
  let group: { writes: (() => unknown)[]; values: Promise<unknown[]> } | null = null;
  let notBefore = 0;

  async function flushSoon(writes: (() => unknown)[]): Promise<unknown[]> {
    const waitMs = notBefore - performance.now();
    if (waitMs >= 1) await pause(waitMs);
    await nextTurn();
    group = null;
    notBefore = writes.length > 1 ? performance.now() + busyGapMs : 0;
    try {
      const values = inTransaction(database, () => {
        const written = writes.map((write) => write());
        memory.beforeCommit();
        return written;
      });
      memory.committed();
      return values;
    } catch (error) {
      memory.rolledBack();
      throw explain(error);
    }
  }

  return <Value>(write: () => Value) => {
    if (!group) {
      const writes: (() => unknown)[] = [];
      group = { writes, values: flushSoon(writes) };
    }
    const position = group.writes.push(write) - 1;
    return group.values.then((values) => values[position] as Value);
  };
}
