// The queries that Prisma's models cannot express. MySQL and SQLite both take them.
import { empty, join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { DailyStandingQuery } from '@reverse-hangman/shared/contracts/daily';
import { chunksOf, type Connection, type Prisma } from './database';

/** A whole number or a boolean, as either driver may hand it over. `Number` reads them all. */
export type Numeric = number | bigint | boolean;

type Value = string | number | boolean | Date;

/** As much of Prisma's `where` as the statistics use. */
export type Where = Record<
  string,
  Value | { gte: Value; lt: Value } | { in: Value[] } | { not: null } | undefined
>;

const quoted = (column: string): string => `\`${column}\``;

function conditions(where: Where): Sql {
  const all = Object.entries(where).flatMap(([name, test]) => {
    const column = raw(quoted(name));
    if (test === undefined) return [];
    if (typeof test !== 'object' || test instanceof Date) return sql`${column} = ${test}`;
    if ('in' in test) return sql`${column} IN (${join(test.in)})`;
    if ('not' in test) return sql`${column} IS NOT NULL`;
    return sql`${column} >= ${test.gte} AND ${column} < ${test.lt}`;
  });
  return join(all, ' AND ');
}

/** SQLite runs a statement on the main thread, where a larger one would keep a move waiting. */
const valuesPerStatement = 1600;

/** Rows that all have the same fields, in the same order. */
async function insert(
  transaction: Connection,
  table: Prisma.ModelName,
  rows: object[],
  onConflict = '',
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).map(quoted);
  const blanks = `(${columns.map(() => '?').join()})`;
  for (const some of chunksOf(rows, Math.ceil(valuesPerStatement / columns.length))) {
    await transaction.$executeRawUnsafe(
      `INSERT INTO ${table} (${columns.join()}) VALUES ${some.map(() => blanks).join()} ${onConflict}`,
      ...some.flatMap((row): unknown[] => Object.values(row)),
    );
  }
}

type NewRows<Table extends Prisma.ModelName> = Extract<
  Prisma.TypeMap['model'][Table]['operations']['createMany']['args']['data'],
  unknown[]
>;

/** `createMany` compiles its statement anew each time, which makes the intake four times as slow. */
export const insertRows = <Table extends Prisma.ModelName>(
  transaction: Connection,
  table: Table,
  rows: NewRows<Table>,
): Promise<void> => insert(transaction, table, rows);

/**
 * Inserts rows, or adds their `figures` to the rows that have their keys. Of a figure named `least`
 * the smaller is kept. Prisma would take two statements for each row.
 */
export function addToTable(
  transaction: Connection,
  table: Prisma.ModelName,
  figures: string[],
  rows: object[],
): Promise<void> {
  const isMysql = transaction.dialect === 'mysql';
  const updates = figures.map((name) => {
    const [old, added] = [`${table}.${name}`, `excluded.${name}`];
    if (name !== 'least') return `${name} = ${old} + ${added}`;
    return `${name} = ${isMysql ? 'LEAST' : 'MIN'}(${old}, ${added})`;
  });
  const onConflict = isMysql ? 'AS excluded ON DUPLICATE KEY UPDATE' : 'ON CONFLICT DO UPDATE SET';
  return insert(transaction, table, rows, `${onConflict} ${updates.join()}`);
}

export async function deleteRows(
  transaction: Connection,
  table: Prisma.ModelName,
  where: Where,
): Promise<void> {
  await transaction.$executeRaw`DELETE FROM ${raw(table)} WHERE ${conditions(where)}`;
}

export interface WordCount {
  word: string;
  count: number;
  points: number;
}

export interface WordSearch {
  /** The rows of WordTotal and of Round that are to be added up. */
  totals: Where[];
  rounds: Where[];
  /** The totals have each word once and there is nothing else, which halves the time. */
  isAddedUp: boolean;
  sort: 'count' | 'hardest';
  minCount: number;
  /** The last word of the page before, with its figures as they then stood. */
  after: WordCount | undefined;
  take: number;
}

export async function rankWords(connection: Connection, search: WordSearch): Promise<WordCount[]> {
  const { totals, rounds, isAddedUp, sort, minCount, after, take } = search;
  const parts = [
    ...totals.map(
      (rows) => sql`SELECT word, count, points FROM WordTotal WHERE ${conditions(rows)}`,
    ),
    ...rounds.map(
      (rows) => sql`SELECT word, 1 AS count, points FROM Round WHERE ${conditions(rows)}`,
    ),
  ];
  if (parts.length === 0) return [];
  const all = join(parts, ' UNION ALL ');
  const words = isAddedUp
    ? all
    : sql`SELECT word, SUM(count) AS count, SUM(points) AS points FROM (${all}) parts GROUP BY word`;

  // 1e0 makes it a float's division. SQLite's would be whole, and MySQL's have four decimals.
  const average = sort === 'hardest' ? sql`points * 1e0 / count,` : empty;
  const later = ({ word, count, points }: WordCount): Sql => sql`
    AND word <> ${word} AND (${average} -count, word) >
      (${sort === 'hardest' ? sql`${points} * 1e0 / ${count},` : empty} ${-count}, ${word})`;
  const rows = await connection.$queryRaw<{ word: string; count: Numeric; points: Numeric }[]>`
    SELECT * FROM (${words}) words WHERE count >= ${minCount} ${after ? later(after) : empty}
    ORDER BY ${average} count DESC, word LIMIT ${take}`;
  return rows.map(({ word, count, points }) => ({
    word,
    count: Number(count),
    points: Number(points),
  }));
}

/** The guesses and the hits of many rows, each run together. */
export async function lettersIn(
  connection: Connection,
  table: 'Game' | 'Seat',
  where: Where,
): Promise<{ guesses: string; hits: string }> {
  const [row] = await connection.$queryRaw<Record<'guesses' | 'hits', string | null>[]>`
    SELECT REPLACE(GROUP_CONCAT(guesses), ',', '') AS guesses, REPLACE(GROUP_CONCAT(hits), ',', '') AS hits
    FROM ${raw(table)} WHERE ${conditions(where)}`;
  return { guesses: row?.guesses ?? '', hits: row?.hits ?? '' };
}

export async function countPlayers(connection: Connection, seats: Where): Promise<number> {
  const [row] = await connection.$queryRaw<{ players: Numeric }[]>`
    SELECT COUNT(DISTINCT playerId) AS players FROM Seat WHERE ${conditions(seats)}`;
  return Number(row?.players);
}

/** The ids of those of a player's games in which another player was too, or was against them. */
export async function gamesShared(
  connection: Connection,
  seats: Where,
  otherId: string,
  how: 'anywhere' | 'opposed',
): Promise<string[]> {
  const rows = await connection.$queryRaw<{ gameId: string }[]>`
    SELECT gameId FROM Seat mine WHERE ${conditions(seats)} AND EXISTS (
      SELECT 1 FROM Seat other WHERE other.playerId = ${otherId} AND other.own
        AND other.finishedAt = mine.finishedAt AND other.gameId = mine.gameId
        ${how === 'opposed' ? sql`AND other.seat <> mine.seat` : empty})`;
  return rows.map(({ gameId }) => gameId);
}

export interface DailyRows {
  results: { outcome: string; points: number; count: number }[];
  /** The days up to this one on which the player met the challenge, in any language. */
  datesMet: Set<string | null>;
  /** Whether the player's own result is among the results. */
  counted: boolean;
}

/** One statement, so that `counted` agrees with the results. */
export async function readDailyRows(
  connection: Connection,
  { kind, dictionary, date, player }: DailyStandingQuery & { dictionary: string },
): Promise<DailyRows> {
  const rows = await connection.$queryRaw<
    {
      met: string | null;
      language: string | null;
      outcome: string;
      points: Numeric;
      count: Numeric;
    }[]
  >`SELECT NULL AS met, dictionary AS language, outcome, points, count FROM DailyResult
    WHERE kind = ${kind} AND date = ${date} AND dictionary = ${dictionary}
    UNION ALL SELECT daily, dictionary, '', 0, 0 FROM Seat
    WHERE playerId = ${player ?? null} AND own AND metDaily AND kind = ${kind} AND daily <= ${date}
    ORDER BY outcome`;
  return {
    results: rows
      .filter(({ met }) => met === null)
      .map(({ outcome, points, count }) => ({
        outcome,
        points: Number(points),
        count: Number(count),
      })),
    datesMet: new Set(rows.map(({ met }) => met)),
    counted: rows.some(({ met, language }) => met === date && (language ?? '') === dictionary),
  };
}
