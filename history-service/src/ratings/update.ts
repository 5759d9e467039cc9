import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Connection } from '../database/database';
import { selectAmong, sql, writeRows, type NewRow, type Numeric } from '../database/sql';
import { isProvisional, newcomer, rate, type Glicko } from './glicko';

type Standing = Glicko & { games: number };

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
  return new Map(
    rows.map(({ id, games, ...glicko }) => [
      id,
      { ...(games === null ? newcomer : glicko), games: Number(games) },
    ]),
  );
}

const sidesOf = ({ seats }: GameSummary): { playerId: string; seat: number }[] =>
  seats.flatMap(({ players }, seat) => players.map(({ id }) => ({ playerId: id, seat })));

/** Moves the standings by one game, as a rating period of its own, and gives the changes. */
function rateGame(standings: Map<string, Standing>, summary: GameSummary): NewRow[] {
  const { id: gameId, kind, result } = summary;
  const sides = sidesOf(summary).map((side) => ({ ...side, before: standings.get(side.playerId) }));

  return sides.flatMap(({ playerId, seat, before }) => {
    if (!before) return [];
    const score = result.winners.length === 0 ? 0.5 : Number(result.winners.includes(seat));
    const { rating, deviation, volatility } = rate(
      before,
      sides
        .filter((side) => side.seat !== seat)
        .map((side) => ({ opponent: side.before ?? newcomer, score })),
    );
    standings.set(playerId, { rating, deviation, volatility, games: before.games + 1 });
    const at = new Date(summary.finishedAt);
    return [{ gameId, playerId, kind, at, before: before.rating, rating, deviation }];
  });
}

/** Rates one-against-one games in the order given. The caller holds the write lock. */
export async function rateGames(transaction: Connection, summaries: GameSummary[]): Promise<void> {
  for (const kind of new Set(summaries.map((summary) => summary.kind))) {
    const games = summaries.filter((summary) => summary.kind === kind);
    const playerIds = games.flatMap(sidesOf).map(({ playerId }) => playerId);
    const standings = await readStandings(transaction, kind, playerIds);
    const changes = games.flatMap((game) => rateGame(standings, game));
    const ratings = [...standings].map(([playerId, standing]) => ({
      playerId,
      kind,
      ...standing,
      provisional: isProvisional(standing),
    }));
    await writeRows(transaction, 'REPLACE', 'Rating', ratings);
    await writeRows(transaction, 'INSERT', 'RatingChange', changes);
  }
}
