import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Connection } from '../database/database';
import { selectAmong, sql, writeRows, type NewRow, type Numeric } from '../database/sql';
import { asOf, lastPlayed } from './absence';
import { isProvisional, newcomer, rate, type Glicko } from './glicko';

type Standing = Glicko & { games: number; playedAt: number | undefined };

/** By account. A player who has deleted theirs is left out. */
async function readStandings(
  transaction: Connection,
  kind: string,
  playerIds: string[],
): Promise<Map<string, Standing>> {
  const rows = await selectAmong<Glicko & { id: string; games: Numeric | null }>(
    transaction,
    playerIds,
    (ids) => sql`
      SELECT a.id, r.rating, r.deviation, r.volatility, r.games FROM Account a
      LEFT JOIN Rating r ON r.playerId = a.id AND r.kind = ${kind} WHERE a.id IN (${ids})`,
  );
  const played = await lastPlayed(transaction, kind, playerIds);
  return new Map(
    rows.map(({ id, games, ...glicko }) => [
      id,
      { ...(games === null ? newcomer : glicko), games: Number(games), playedAt: played.get(id) },
    ]),
  );
}

const sidesOf = ({ seats }: GameSummary): { playerId: string; seat: number }[] =>
  seats.flatMap(({ players }, seat) => players.map(({ id }) => ({ playerId: id, seat })));

/**
 * Moves the standings by one game, as a rating period of its own, and gives the changes. A deleted
 * account's rating is gone, and any other in its place would give a wrong result: nothing moves then.
 */
function rateGame(standings: Map<string, Standing>, summary: GameSummary): NewRow[] {
  const { id: gameId, kind, result } = summary;
  const at = new Date(summary.finishedAt);
  const sides = sidesOf(summary).flatMap(({ playerId, seat }) => {
    const standing = standings.get(playerId);
    if (!standing) return [];
    const before = asOf(at.getTime(), standing, standing.playedAt);
    return [{ playerId, seat, before, games: standing.games + 1 }];
  });
  if (sides.length < sidesOf(summary).length) return [];

  return sides.map(({ playerId, seat, before, games }) => {
    const score = result.winners.length === 0 ? 0.5 : Number(result.winners.includes(seat));
    const { rating, deviation, volatility } = rate(
      before,
      sides.filter((side) => side.seat !== seat).map((side) => ({ opponent: side.before, score })),
    );
    standings.set(playerId, { rating, deviation, volatility, games, playedAt: at.getTime() });
    return { gameId, playerId, kind, at, before: before.rating, rating, deviation };
  });
}

/** Rates one-against-one games in the order given. The caller holds the write lock. */
export async function rateGames(transaction: Connection, summaries: GameSummary[]): Promise<void> {
  for (const kind of new Set(summaries.map((summary) => summary.kind))) {
    const games = summaries.filter((summary) => summary.kind === kind);
    const playerIds = games.flatMap(sidesOf).map(({ playerId }) => playerId);
    const standings = await readStandings(transaction, kind, playerIds);
    const changes = games.flatMap((game) => rateGame(standings, game));
    const moved = new Set(changes.map(({ playerId }) => playerId));
    const ratings = [...standings]
      .filter(([playerId]) => moved.has(playerId))
      .map(([playerId, { playedAt, ...standing }]) => ({
        playerId,
        kind,
        ...standing,
        provisional: isProvisional(standing),
      }));
    await writeRows(transaction, 'REPLACE', 'Rating', ratings);
    await writeRows(transaction, 'INSERT', 'RatingChange', changes);
  }
}
