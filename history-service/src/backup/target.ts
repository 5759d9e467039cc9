import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UnsoundData, type HistoryMark } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { setAccountsAside } from '../accounts/aside';
import {
  ledger,
  packedTables,
  pendingMigrations,
  readMigrations,
  restoreMark,
  siteTable,
  type Migration,
} from '../database/migrations';
import { sqliteFile, type Place } from '../database/open';
import { batchesOf, connect, type Batch } from './snapshot';
import { allOf, appliedMigrations, columnsOf, layoutOf, markOf, ownTables, quoted } from './tables';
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
  for (const table of packedTables)
    if (!(table in layout.tables)) await trial.run(`DROP TABLE IF EXISTS ${table}`);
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

const markAsRestoring = (driver: Driver): Promise<void> =>
  driver.run(`CREATE TABLE IF NOT EXISTS ${restoreMark} (id INTEGER PRIMARY KEY)`);

/** Hears what the host should know of a history that is being replaced. */
export type Tell = (sentence: string) => void;

function tellOfUnread(tables: string[], tell?: Tell): void {
  if (tables.length === 0) return;
  tell?.(
    `These tables of the old history could not be read whole: ${tables.join(', ')}. Bans, new passwords, names, deletions and rulings on words since the backup may be undone.`,
  );
}

/**
 * Puts an unfinished restore in the place of a damaged file, with what can be read of its accounts.
 * Wherever this is cut short, the file's name stands for the one or the other.
 */
async function replaceDamaged(damaged: Driver, file: string, tell: Tell): Promise<void> {
  const { lockFile } = await import('@reverse-hangman/shared/node/sqlite');
  const { sqliteDriver } = await import('./sqlite');
  const release = lockFile(file);
  const now = new Date().toISOString();
  const [next, kept] = [`${file}.new`, `${file}.damaged-${now.replaceAll(/[-:]|\.\d+/g, '')}`];
  try {
    for (const end of ['', '-wal'])
      if (existsSync(file + end)) copyFileSync(file + end, kept + end);
    for (const end of ['', '-journal']) rmSync(next + end, { force: true });
    writeFileSync(next, '', { mode: statSync(file).mode });
    const driver = sqliteDriver(next);
    await markAsRestoring(driver);
    const unread = await setAccountsAside(driver, now, damaged);
    driver.close();

    // SQLite would lay the old log over the new file. A log that it cannot move is of no use.
    await damaged.run('PRAGMA wal_checkpoint(TRUNCATE)').catch(() => undefined);
    for (const end of ['-wal', '-shm']) rmSync(file + end, { force: true });
    renameSync(next, file);
    tell(`${file} was damaged. It is kept as ${kept}.`);
    tellOfUnread(unread, tell);
  } finally {
    release();
  }
}

/** A damaged file is refused, unless there is somebody to `tell` that it has been replaced. */
export async function openTarget(place: Place, folder: string, tell?: Tell): Promise<Target> {
  const { driver, known } = await connect(place, folder);
  try {
    await driver.takeOver();
    // A newer version's tables are unknown here, and would be left behind.
    pendingMigrations(known, await appliedMigrations(driver));
  } catch (error) {
    try {
      if (!tell || !(error instanceof UnsoundData)) throw error;
      await replaceDamaged(driver, sqliteFile(place), tell);
    } finally {
      driver.close();
    }
    return openTarget(place, folder);
  }
  const columns = new Map<string, Column[]>();

  return {
    unfinished: (await driver.tables()).includes(restoreMark),
    mark: await markOf(driver),
    isEmpty: () => isEmpty(driver, known),
    batches: () => batchesOf(driver, known),
    async begin(madeAt) {
      await markAsRestoring(driver);
      if (madeAt) tellOfUnread(await setAccountsAside(driver, madeAt), tell);
    },
    async endSessions() {
      await setAccountsAside(driver, new Date(0).toISOString());
    },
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
