// History as plain rows. Tables and columns are asked of the database, so none can be forgotten.
import type { HistoryMark } from '@reverse-hangman/shared/node/site';
import {
  ledger,
  packedTables,
  siteTable,
  type AppliedMigration,
  type Migration,
} from '../database/migrations';

/** Bytes are base64, times are ISO 8601 in UTC, and booleans are 0 or 1. */
export type Row = (string | number | null)[];

export interface Column {
  name: string;
  type: 'bytes' | 'time' | 'plain';
}

/** The migrations that a database has had, and each table's columns as they then stand. */
export interface Layout {
  migrations: string[];
  tables: Record<string, string[]>;
}

export type Value = Row[number] | Buffer;

/** One connection to either database, without Prisma, which can neither stream nor drop tables. */
export interface Driver {
  run(statements: string): Promise<void>;
  select(query: string): AsyncIterable<unknown[]> | Iterable<unknown[]>;
  insert(statement: string, values: Value[]): Promise<void>;
  /** All of them or none. */
  insertRows(table: string, columns: string[], rows: Value[][]): Promise<void>;
  tables(): Promise<string[]>;
  /** Each column's name, and its type in SQL. */
  columnsOf(table: string): Promise<[string, string][]>;
  parseTime(stored: string): string;
  makeTime(iso: string): string;
  /** From here on, every read sees the database as it is now. */
  freeze(): Promise<void>;
  /** Keeps servers out until it is closed. Fails if one is there. */
  takeOver(): Promise<void>;
  close(): void;
}

export const quoted = (name: string): string => `\`${name}\``;

export async function allOf<Item>(items: AsyncIterable<Item> | Iterable<Item>): Promise<Item[]> {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** In the order of their making. A MySQL database may hold tables of others, which are left alone. */
export async function ownTables(driver: Driver, known: Migration[]): Promise<string[]> {
  const present = await driver.tables();
  const made = known.flatMap(({ sql }) =>
    [...sql.matchAll(/(?:CREATE TABLE(?: IF NOT EXISTS)?|RENAME TO) [`"]?(\w+)/g)].map(([, name]) =>
      String(name),
    ),
  );
  return [...new Set([...made, ...packedTables])].filter((name) => present.includes(name));
}

export async function appliedMigrations(driver: Driver): Promise<AppliedMigration[]> {
  if (!(await driver.tables()).includes(ledger.table)) return [];
  const rows = await allOf(driver.select(`${ledger.select} ORDER BY migration_name`));
  return rows.map(([name, checksum]) => ({ name: String(name), checksum: String(checksum) }));
}

export async function markOf(driver: Driver): Promise<HistoryMark | null> {
  if (!(await driver.tables()).includes(siteTable.name)) return null;
  const [row] = await allOf(driver.select(siteTable.select));
  return row ? { id: String(row[0]), paired: row[1] === 1 } : null;
}

export const columnsOf = async (driver: Driver, table: string): Promise<Column[]> =>
  (await driver.columnsOf(table)).map(([name, type]) => ({
    name,
    type: /blob/i.test(type) ? 'bytes' : /datetime/i.test(type) ? 'time' : 'plain',
  }));

export async function layoutOf(driver: Driver, known: Migration[]): Promise<Layout> {
  const tables: Layout['tables'] = {};
  for (const table of await ownTables(driver, known))
    tables[table] = (await columnsOf(driver, table)).map(({ name }) => name);
  return { migrations: (await appliedMigrations(driver)).map(({ name }) => name), tables };
}
