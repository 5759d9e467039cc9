// A best time cannot be taken away from a running total. So times are kept for each period by
// itself, in periods of several lengths, and a span is covered by the longest ones that fit into it.
import type { SolveFacts } from '@reverse-hangman/shared/contracts/history';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import type { Connection } from '../database/database';
import { join, selectAmong, sql, writeRows, type NewRow, type Numeric } from '../database/sql';
import { credibleSolves } from '../games/credible';
import { within } from '../games/filters';
import type { StoredGame } from '../games/stored-game';
import { slotMs } from './series';
import { entryOf } from './entry-of';
import { under, type Stretch } from './tallies';

export type Solved = Pick<StoredGame, 'solves' | 'players' | 'listed' | 'finishedAt'> & {
  summary: Pick<StoredGame['summary'], 'daily'>;
};

/** What the solves of one shape of board add up to. */
export interface Times extends Shape {
  count: number;
  totalMs: number;
  bestMs: number;
}

/** By a shape's key. */
export type TimesByShape = Map<string, Times>;

type TimesRow = Pick<Times, 'difficulty'> & Record<Exclude<keyof Times, 'difficulty'>, Numeric>;

/** Whose times they are. Each length of period is a series, and divides the one before it. */
export interface Ledger {
  name: string;
  periodsMs: number[];
}

export const everybodysLedger: Ledger = {
  name: '*',
  periodsMs: [32 * dayMs, dayMs, slotMs.play],
};

export const playersLedger = (playerId: string, listed: boolean): Ledger => ({
  name: `${playerId}/${listed ? 'listed' : 'unlisted'}`,
  periodsMs: [dayMs],
});

/** Anybody can learn the daily board as another guest, so its times count for their players alone. */
export const isNewToAll = ({ summary }: Solved): boolean => summary.daily === null;

export const seriesOf = ({ name }: Ledger, periodMs: number): string => `${name}/${periodMs}`;

export const timesOf = ({ width, height, difficulty, timeMs }: SolveFacts): Times => ({
  width,
  height,
  difficulty,
  count: 1,
  totalMs: timeMs,
  bestMs: timeMs,
});

const parseRow = (row: TimesRow): Times => ({
  width: Number(row.width),
  height: Number(row.height),
  difficulty: row.difficulty,
  count: Number(row.count),
  totalMs: Number(row.totalMs),
  bestMs: Number(row.bestMs),
});

const keyOf = ({ width, height, difficulty }: Shape): string => `${width}x${height} ${difficulty}`;

export function mergeTimes(all: TimesByShape, more: Times): void {
  const known = entryOf(all, keyOf(more), () => ({ ...more, count: 0, totalMs: 0 }));
  known.count += more.count;
  known.totalMs += more.totalMs;
  known.bestMs = Math.min(known.bestMs, more.bestMs);
}

/** By period, then by series. */
function additionsOf(games: Solved[], common: Ledger[]): Map<number, Map<string, TimesByShape>> {
  const additions = new Map<number, Map<string, TimesByShape>>();
  for (const game of games) {
    const { players, listed, finishedAt } = game;
    for (const solve of credibleSolves(game)) {
      const own = players.includes(solve.playerId) ? [playersLedger(solve.playerId, listed)] : [];
      for (const ledger of isNewToAll(game) ? [...common, ...own] : own) {
        for (const periodMs of ledger.periodsMs) {
          const period = Math.floor(finishedAt / periodMs);
          const bySeries = entryOf(additions, period, () => new Map<string, TimesByShape>());
          const shapes = entryOf(
            bySeries,
            seriesOf(ledger, periodMs),
            (): TimesByShape => new Map(),
          );
          mergeTimes(shapes, timesOf(solve));
        }
      }
    }
  }
  return additions;
}

/** To each player's own ledger, and to the `common` ones. The caller holds the write lock. */
export async function addTimes(
  transaction: Connection,
  games: Solved[],
  common = [everybodysLedger],
): Promise<void> {
  const rows: NewRow[] = [];
  for (const [period, bySeries] of additionsOf(games, common)) {
    const stored = await selectAmong<TimesRow & { series: string }>(
      transaction,
      bySeries.keys(),
      (names) => sql`SELECT * FROM TimeTotal WHERE series IN (${names}) AND period = ${period}`,
    );
    for (const row of stored) {
      const [shapes, times] = [bySeries.get(row.series), parseRow(row)];
      if (shapes?.has(keyOf(times))) mergeTimes(shapes, times);
    }
    for (const [series, shapes] of bySeries) {
      for (const times of shapes.values()) rows.push({ series, period, ...times });
    }
  }
  await writeRows(transaction, 'REPLACE', 'TimeTotal', rows);
}

/** One statement, so that no write can come between the stretches. */
export async function readTimes(connection: Connection, stretches: Stretch[]): Promise<Times[]> {
  if (stretches.length === 0) return [];
  const conditions = stretches.map(
    ({ series, ...periods }) => sql`(series = ${series} AND ${within('period', periods)})`,
  );
  const rows = await connection.$queryRaw<TimesRow[]>`
    SELECT width, height, difficulty,
      SUM(count) AS count, SUM(totalMs) AS totalMs, MIN(bestMs) AS bestMs
    FROM TimeTotal WHERE ${join(conditions, ' OR ')} GROUP BY width, height, difficulty`;
  return rows.map(parseRow);
}

export async function dropTimesOf(transaction: Connection, playerId: string): Promise<void> {
  await transaction.$executeRaw`DELETE FROM TimeTotal WHERE ${under(playerId)}`;
}
