import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { HistoryMark } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { setAccountsAside } from '../accounts/aside';
import {
  ledger,
  pendingMigrations,
  readMigrations,
  restoreMark,
  siteTable,
  type Migration,
} from '../database/migrations';
import type { Place } from '../database/open';
import { batchesOf, type Batch } from './snapshot';
import {
  allOf,
  appliedMigrations,
  columnsOf,
  connect,
  layoutOf,
  markOf,
  ownTables,
  quoted,
} from './tables';
import type { Column, Driver, Layout, Row, Value } from './tables';

/** A database that is being restored into. No server can start on it while it is open. */
export interface Target {
  /** Whether an earlier restore was cut short. */
  unfinished: boolean;
  mark: HistoryMark | null;
  isEmpty(): Promise<boolean>;
  batches(): AsyncIterable<Batch>;
  /**
   * From here until `finish`, servers refuse the database, even if this process dies. With the time
   * of a backup that is to replace it, what has happened to accounts since then is kept.
   */
  begin(madeAt?: string): Promise<void>;
  /** For a history that takes the place of a lost one: ends the sessions of all accounts so far. */
  endSessions(): Promise<void>;
  /** Makes the tables anew, as they were at the backup's time. A server migrates them from there. */
  reset(layout: Layout): Promise<void>;
  write(batch: Batch): Promise<void>;
  /** Makes it the history of this site, whose live games have the id too. */
  joinSite(id: string): Promise<void>;
  finish(): Promise<void>;
  close(): void;
}

/** Its one row comes with the table. */
const filledFromTheStart = 'WriteLock';

async function migrateTo(driver: Driver, known: Migration[], layout: Layout): Promise<void> {
  await driver.run(ledger.create);
  for (const { name, sql, checksum } of known.slice(0, layout.migrations.length)) {
    await driver.run(sql);
    await driver.insert(ledger.insert, [randomUUID(), name, checksum]);
  }
}

/** Fails unless this version can make the tables that a backup was taken from. */
export async function checkLayout(layout: Layout, folder: string): Promise<void> {
  const known = readMigrations(join(folder, 'sqlite'));
  if (layout.migrations.some((name) => !known.some((migration) => migration.name === name)))
    throw new StartupError(
      'The backup was made by a newer version of Reverse Hangman; upgrade first.',
    );

  const trial = (await import('./sqlite')).sqliteDriver(':memory:');
  await migrateTo(trial, known, layout);
  const expected = await layoutOf(trial, known);
  trial.close();
  if (!isDeepStrictEqual(layout, expected))
    throw new StartupError(
      'The backup has other tables than this version of Reverse Hangman knows.',
    );
}

function valueOf(driver: Driver, cell: Row[number], type?: Column['type']): Value {
  if (cell === null || type === 'plain') return cell;
  return type === 'time' ? driver.makeTime(String(cell)) : Buffer.from(String(cell), 'base64');
}

async function isEmpty(driver: Driver, known: Migration[]): Promise<boolean> {
  for (const table of await ownTables(driver, known)) {
    const rows = await allOf(driver.select(`SELECT 1 FROM ${quoted(table)} LIMIT 1`));
    if (rows.length > 0 && table !== filledFromTheStart) return false;
  }
  return true;
}

export async function openTarget(place: Place, folder: string): Promise<Target> {
  const { driver, known } = await connect(place, folder);
  try {
    await driver.takeOver();
    // A newer version's tables are unknown here, and would be left behind.
    pendingMigrations(known, await appliedMigrations(driver));
  } catch (error) {
    driver.close();
    throw error;
  }
  const columns = new Map<string, Column[]>();

  return {
    unfinished: (await driver.tables()).includes(restoreMark),
    mark: await markOf(driver),
    isEmpty: () => isEmpty(driver, known),
    batches: () => batchesOf(driver, known),
    async begin(madeAt) {
      await driver.run(`CREATE TABLE IF NOT EXISTS ${restoreMark} (id INTEGER PRIMARY KEY)`);
      if (madeAt) await setAccountsAside(driver, madeAt);
    },
    endSessions: () => setAccountsAside(driver, new Date(0).toISOString()),
    async reset(layout) {
      for (const table of [ledger.table, ...(await ownTables(driver, known))])
        await driver.run(`DROP TABLE IF EXISTS ${quoted(table)}`);
      await migrateTo(driver, known, layout);
      for (const table of await ownTables(driver, known)) {
        await driver.run(`DELETE FROM ${quoted(table)}`);
        columns.set(table, await columnsOf(driver, table));
      }
    },
    write({ table, rows }) {
      const own = columns.get(table) ?? [];
      return driver.insertRows(
        table,
        own.map(({ name }) => name),
        rows.map((row) => row.map((cell, index) => valueOf(driver, cell, own[index]?.type))),
      );
    },
    async joinSite(id) {
      await driver.run(siteTable.create);
      await driver.insert(`REPLACE INTO ${siteTable.name} VALUES (1, ?, 1)`, [id]);
    },
    finish: () => driver.run(`DROP TABLE ${restoreMark}`),
    close: () => driver.close(),
  };
}
