import { setImmediate as nextTurn } from 'node:timers/promises';
import type Database from 'libsql';

/** Runs a write, and resolves with its value once it is on disk. */
export type Commit = <Value>(write: () => Value) => Promise<Value>;

/**
 * Gathers the writes of one turn of the event loop into one transaction, so that they share one
 * wait for the disk. If one of them throws, they all fail and none is stored.
 */
export function groupCommits(database: Database.Database): Commit {
  let group: { writes: (() => unknown)[]; values: Promise<unknown[]> } | null = null;

  async function flushSoon(writes: (() => unknown)[]): Promise<unknown[]> {
    await nextTurn();
    group = null;
    database.exec('BEGIN IMMEDIATE');
    try {
      const values = writes.map((write) => write());
      database.exec('COMMIT');
      return values;
    } catch (error) {
      if (database.inTransaction) database.exec('ROLLBACK');
      throw error;
    }
  }

  return async <Value>(write: () => Value) => {
    if (!group) {
      const writes: (() => unknown)[] = [];
      group = { writes, values: flushSoon(writes) };
    }
    const position = group.writes.push(write) - 1;
    return (await group.values)[position] as Value;
  };
}
