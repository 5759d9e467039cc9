import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import type Database from 'libsql';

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
