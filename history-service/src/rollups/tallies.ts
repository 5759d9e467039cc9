// A series has a row for each period in which it changed, which holds its totals as they stood when
// that period began, and a last row with the totals of today. The totals before any period are
// therefore in the first row at or after it, and any span of periods is the difference of two rows.
import type { Connection } from '../database/database';
import { chunksOf, join, raw, selectAmong, sql, writeRows } from '../database/sql';
import type { NewRow, Numeric, Sql } from '../database/sql';
import type { Span } from '../games/span';
import { addCount, withCounts, type Count } from './counts';
import { entryOf } from './entry-of';

/** The period of a series' last row. */
const never = 2 ** 31 - 1;

/** What is to be added: by series, then by period, then by a term's number. */
export type Additions = Map<string, Map<number, Map<number, Count>>>;

interface TallyRow {
  series: string;
  period: Numeric;
  counts: Uint8Array;
}

/** A new series gets its rows from this one. */
const nothing = new Uint8Array();

/** By series and period: the rows that the additions can change. Only a late game finds many. */
async function readRows(
  transaction: Connection,
  additions: Additions,
): Promise<Map<string, Map<number, Uint8Array>>> {
  const byFirstPeriod = new Map<number, string[]>();
  for (const [series, periods] of additions) {
    entryOf(byFirstPeriod, Math.min(...periods.keys()), () => []).push(series);
  }
  const stored = new Map<string, Map<number, Uint8Array>>();
  for (const [first, names] of byFirstPeriod) {
    const rows = await selectAmong<TallyRow>(
      transaction,
      names,
      (list) => sql`SELECT * FROM Tally WHERE series IN (${list}) AND period >= ${first}`,
    );
    for (const { series, period, counts } of rows) {
      entryOf(stored, series, () => new Map()).set(Number(period), counts);
    }
  }
  return stored;
}

function changedRows(
  series: string,
  stored: Map<number, Uint8Array>,
  added: Map<number, Map<number, Count>>,
): NewRow[] {
  const periods = [...new Set([...stored.keys(), ...added.keys(), never])].sort((a, b) => b - a);
  let later: Uint8Array = nothing;
  const before = periods.map((period) => ({ period, old: (later = stored.get(period) ?? later) }));

  const earlier = new Map<number, Count>();
  return before.reverse().flatMap(({ period, old }) => {
    const unchanged = earlier.size === 0 && stored.has(period);
    const rows = unchanged ? [] : [{ series, period, counts: withCounts(old, earlier) }];
    for (const [id, count] of added.get(period) ?? []) addCount(earlier, id, count);
    return rows;
  });
}

/** The caller holds the write lock. */
export async function addToTallies(transaction: Connection, additions: Additions): Promise<void> {
  const stored = await readRows(transaction, additions);
  const rows = [...additions].flatMap(([series, added]) =>
    changedRows(series, stored.get(series) ?? new Map<number, Uint8Array>(), added),
  );
  await writeRows(transaction, 'REPLACE', 'Tally', rows);
}

/** A span of periods in one series. */
export interface Stretch extends Span {
  series: string;
}

/** A packed tally to add, or with a sign of -1 to take away. */
export interface Signed {
  sign: number;
  counts: Uint8Array;
}

/** Both ends of a stretch are read in one statement, so no write can come between them. */
export async function readStretches(connection: Connection, all: Stretch[]): Promise<Signed[]> {
  const tallies: Signed[] = [];
  for (const stretches of chunksOf(all)) {
    const bounds = stretches.flatMap(({ series, start, end }) => [
      { series, period: end, sign: 1 },
      { series, period: start, sign: -1 },
    ]);
    const columns = bounds.map(
      ({ series, period }, index) => sql`(SELECT counts FROM Tally
        WHERE series = ${series} AND period >= ${period} ORDER BY period LIMIT 1) AS ${raw(`c${index}`)}`,
    );
    const [row] = await connection.$queryRaw<Record<string, Uint8Array | null>[]>`
      SELECT ${join(columns)}`;
    tallies.push(
      ...bounds.map(({ sign }, index) => ({ sign, counts: row?.[`c${index}`] ?? nothing })),
    );
  }
  return tallies;
}

/** "0" is the character after "/". */
export const under = (path: string): Sql => sql`series >= ${`${path}/`} AND series < ${`${path}0`}`;

/** The names of the series that begin with `path` and a "/". */
export async function seriesUnder(connection: Connection, path: string): Promise<string[]> {
  const rows = await connection.$queryRaw<{ series: string }[]>`
    SELECT DISTINCT series FROM Tally WHERE ${under(path)}`;
  return rows.map(({ series }) => series);
}

export async function dropTalliesOf(transaction: Connection, playerId: string): Promise<void> {
  await transaction.$executeRaw`DELETE FROM Tally WHERE ${under(playerId)}`;
}
