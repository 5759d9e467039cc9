import { join } from 'node:path';
import { unfinishedRestore, type HistoryMark } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import {
  pendingMigrations,
  readMigrations,
  restoreMark,
  type Migration,
} from '../database/migrations';
import { sqliteFile, type Place } from '../database/open';
import { chunksOf } from '../database/database';
import { allOf, appliedMigrations, columnsOf, layoutOf, markOf, ownTables, quoted } from './tables';
import type { Column, Driver, Layout, Row } from './tables';

export interface Batch {
  table: string;
  rows: Row[];
}

/** The history as it stood at one moment, whatever a server writes meanwhile. */
export interface Snapshot {
  layout: Layout;
  mark: HistoryMark | null;
  /** Those of these games that are in it. */
  finishedAmong(ids: string[]): Promise<Set<string>>;
  batches(): AsyncIterable<Batch>;
  close(): void;
}

export async function connect(
  place: Place,
  folder: string,
): Promise<{ driver: Driver; known: Migration[] }> {
  const { DATABASE_URL } = place;
  const known = readMigrations(join(folder, DATABASE_URL ? 'mysql' : 'sqlite'));
  const driver = DATABASE_URL
    ? await (await import('./mysql')).mysqlDriver(new URL(DATABASE_URL))
    : (await import('./sqlite')).sqliteDriver(sqliteFile(place));
  return { driver, known };
}

const batchBytes = 256 * 1024;

function cellOf(driver: Driver, value: unknown, type?: Column['type']): Row[number] {
  if (value === null || type === 'plain') return value as Row[number];
  if (type === 'time') return driver.parseTime(value as string);
  return Buffer.from(value as Uint8Array).toString('base64');
}

export async function* batchesOf(driver: Driver, known: Migration[]): AsyncGenerator<Batch> {
  for (const table of await ownTables(driver, known)) {
    const columns = await columnsOf(driver, table);
    let rows: Row[] = [];
    let bytes = 0;
    for await (const values of driver.select(`SELECT * FROM ${quoted(table)}`)) {
      const row = values.map((value, index) => cellOf(driver, value, columns[index]?.type));
      rows.push(row);
      for (const cell of row) bytes += typeof cell === 'string' ? cell.length : 8;
      if (bytes < batchBytes) continue;
      yield { table, rows };
      [rows, bytes] = [[], 0];
    }
    if (rows.length > 0) yield { table, rows };
  }
}

async function finishedAmong(driver: Driver, ids: string[]): Promise<Set<string>> {
  const finished = new Set<string>();
  const tables = (await driver.tables()).filter((name) => ['Game', 'PackedGame'].includes(name));
  for (const table of tables) {
    for (const some of chunksOf(ids.filter((id) => /^[\w-]+$/.test(id)))) {
      const rows = driver.select(`SELECT id FROM ${table} WHERE id IN ('${some.join("','")}')`);
      for (const [id] of await allOf(rows)) finished.add(String(id));
    }
  }
  return finished;
}

/** Changes nothing, and so does not migrate: a backup taken before an upgrade suits the old version. */
export async function openSnapshot(place: Place, folder: string): Promise<Snapshot> {
  const { driver, known } = await connect(place, folder);
  try {
    await driver.freeze();
    if ((await driver.tables()).includes(restoreMark)) throw unfinishedRestore();
    if (pendingMigrations(known, await appliedMigrations(driver)).length === known.length) {
      throw new StartupError(
        'No server has used this database; set DATA_DIR or DATABASE_URL as the server has it.',
      );
    }
    return {
      layout: await layoutOf(driver, known),
      mark: await markOf(driver),
      finishedAmong: (ids) => finishedAmong(driver, ids),
      batches: () => batchesOf(driver, known),
      close: () => driver.close(),
    };
  } catch (error) {
    driver.close();
    throw error;
  }
}
