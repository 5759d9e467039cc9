// SQL that MySQL and SQLite both take, for where Prisma's query builder is too slow.
import { empty, join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Connection } from './database';

export { join, raw, sql, type Sql };

/** A whole number or a boolean, as either driver may hand it over. `Number` reads them all. */
export type Numeric = number | bigint | boolean;

export type NewRow = Record<string, string | number | boolean | Date | Uint8Array | null>;

/** Keeps a statement within both databases' limits. */
const rowsPerStatement = 400;

export const chunksOf = <Item>(items: readonly Item[], size = rowsPerStatement): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** `AND column = value`, or nothing where there is no value to match. */
export const andEquals = (column: string, value: string | boolean | undefined): Sql =>
  value === undefined ? empty : sql`AND ${raw(column)} = ${value}`;

/** Runs a query that has an `IN (…)` list, however many values there are. */
export async function selectAmong<Row>(
  connection: Connection,
  values: Iterable<string | number>,
  query: (list: Sql) => Sql,
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const chunk of chunksOf([...new Set(values)])) {
    rows.push(await connection.$queryRaw<Row[]>(query(join(chunk))));
  }
  return rows.flat();
}

/** Writes rows that all have the same fields, in the same order. */
export async function writeRows(
  connection: Connection,
  verb: 'INSERT' | 'REPLACE',
  table: string,
  rows: readonly NewRow[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).map((name) => `\`${name}\``);
  const blanks = `(${columns.map(() => '?').join()})`;
  for (const chunk of chunksOf(rows)) {
    await connection.$executeRawUnsafe(
      `${verb} INTO ${table} (${columns.join()}) VALUES ${chunk.map(() => blanks).join()}`,
      ...chunk.flatMap((row) => Object.values(row)),
    );
  }
}
