import { join } from '@prisma/client/runtime/client';
import type { Score } from '@reverse-hangman/shared/contracts/friends';
import type { Connection } from '../database/database';
import type { Numeric } from '../database/sql';

type Row = { id: string } & Record<keyof Score, Numeric>;

/**
 * By opponent. It reads the player's own games and no others, and each once, however many the
 * opponents are. A game that a third side won counts for neither, and one called off has no result.
 */
export async function scoresOf(
  connection: Connection,
  playerId: string,
  against: string[],
): Promise<Record<string, Score>> {
  // The hint and CROSS JOIN fix the order. SUBSTR keeps a game from being looked up for each opponent.
  const rows = await connection.$queryRaw<Row[]>`
    SELECT /*+ JOIN_ORDER(mine, other) */ other.playerId AS id,
      COUNT(CASE WHEN mine.result = 'win' AND other.result = 'loss' THEN 1 END) AS wins,
      COUNT(CASE WHEN mine.result = other.result AND mine.result <> 'loss' THEN 1 END) AS draws,
      COUNT(CASE WHEN mine.result = 'loss' AND other.result = 'win' THEN 1 END) AS losses
    FROM Seat mine CROSS JOIN Seat other
    WHERE mine.playerId = ${playerId} AND mine.own AND mine.opponent = 'online'
      AND other.finishedAt = mine.finishedAt AND other.gameId = mine.gameId
      AND other.seat <> mine.seat AND other.own
      AND SUBSTR(other.playerId, 1) IN (${join(against)})
    GROUP BY other.playerId`;
  const byId = new Map(rows.map((row) => [row.id, row]));
  return Object.fromEntries(
    against.map((id) => {
      const { wins = 0, draws = 0, losses = 0 } = byId.get(id) ?? {};
      return [id, { wins: Number(wins), draws: Number(draws), losses: Number(losses) }];
    }),
  );
}
