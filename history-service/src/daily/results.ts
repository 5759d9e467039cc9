import type { DailyStanding, DailyStandingQuery } from '@reverse-hangman/shared/contracts/daily';
import {
  closeOf,
  dateOf,
  dayMs,
  startOf,
  type DailyKind,
} from '@reverse-hangman/shared/games/daily';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import type { Connection } from '../database/database';
import { sql, writeRows, type Numeric, type Sql } from '../database/sql';
import { hasFalseTime } from '../games/credible';
import type { StoredGame } from '../games/stored-game';
import { entryOf } from '../rollups/entry-of';

interface Result {
  kind: string;
  date: string;
  outcome: string;
  points: number;
}

interface Row {
  /** Null in a row of results. */
  played: string | null;
  outcome: string;
  points: Numeric;
  count: Numeric;
}

/** A word that was given up leaves no round. */
const wasPlayedOut = ({ rounds: [round] }: StoredGame): boolean =>
  round !== undefined && round.outcome !== 'resigned';

/**
 * The date of a challenge that counts for a streak and for that day's results. One that was
 * finished late may have been played with the answer in hand.
 */
export function dateMet(game: StoredGame): string | null {
  const { daily } = game.summary;
  return daily !== null && wasPlayedOut(game) && game.finishedAt < closeOf(daily) ? daily : null;
}

const bestFirst = (kind: DailyKind): Sql =>
  gameTraits[kind].daily.best === 'fewest' ? sql`points ASC` : sql`points DESC`;

export async function addDailyResults(transaction: Connection, games: StoredGame[]): Promise<void> {
  const results = new Map<string, Result & { count: number }>();
  for (const game of games) {
    const [date, round] = [dateMet(game), game.rounds[0]];
    if (date === null || !round || hasFalseTime(game)) continue;
    const result = { kind: game.summary.kind, date, outcome: round.outcome, points: round.points };
    entryOf(results, JSON.stringify(result), () => ({ ...result, count: 0 })).count++;
  }

  for (const { kind, date, outcome, points, count } of results.values()) {
    const found = await transaction.$executeRaw`
      UPDATE DailyResult SET count = count + ${count}
      WHERE kind = ${kind} AND date = ${date} AND outcome = ${outcome} AND points = ${points}`;
    if (found > 0) continue;
    await writeRows(transaction, 'INSERT', 'DailyResult', [{ kind, date, outcome, points, count }]);
  }
}

export async function readStanding(
  connection: Connection,
  { kind, date, player = '' }: DailyStandingQuery,
): Promise<DailyStanding> {
  // One statement, so that `counted` is true of these very results.
  const rows = await connection.$queryRaw<Row[]>`
    SELECT NULL AS played, outcome, points, count FROM DailyResult WHERE kind = ${kind} AND date = ${date}
    UNION ALL SELECT daily, '', 0, 0 FROM Participant
    WHERE playerId = ${player} AND kind = ${kind} AND daily <= ${date}
    ORDER BY ${bestFirst(kind)}, outcome`;

  const dates = new Set(rows.map(({ played }) => played));
  let streakBefore = 0;
  while (dates.has(dateOf(startOf(date) - (streakBefore + 1) * dayMs))) streakBefore++;
  return {
    streakBefore,
    counted: dates.has(date),
    results: rows
      .filter(({ played }) => played === null)
      .map(({ outcome, points, count }) => ({
        outcome,
        points: Number(points),
        count: Number(count),
      })),
  };
}
