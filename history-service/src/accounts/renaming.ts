import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Connection } from '../database/database';
import { selectAmong, sql } from '../database/sql';
import type { Archive } from '../games/archive';
import { summaryOf, type GameRow, type WholeGame } from '../games/stored-game';

const gamesAtOnce = 100;

const renamed = (summary: GameSummary, names: Map<string, string>): GameSummary => ({
  ...summary,
  seats: summary.seats.map((team) => ({
    ...team,
    players: team.players.map((one) => ({ ...one, name: names.get(one.id) ?? one.name })),
  })),
});

/** A game may end after the host has renamed one of its players. */
export async function withCurrentNames(
  transaction: Connection,
  games: WholeGame[],
): Promise<WholeGame[]> {
  const players = games.flatMap(({ summary }) => summary.seats.flatMap((team) => team.players));
  const accounts = await selectAmong<{ id: string; name: string }>(
    transaction,
    players.filter(({ guest }) => !guest).map(({ id }) => id),
    (ids) => sql`SELECT id, name FROM Account WHERE id IN (${ids})`,
  );
  const names = new Map(accounts.map(({ id, name }) => [id, name]));
  return games.map((game) => ({ ...game, summary: renamed(game.summary, names) }));
}

type Named = Pick<GameRow, 'finishedAt' | 'id' | 'summary'>;

function gamesAfter(transaction: Connection, playerId: string, last?: Named): Promise<Named[]> {
  const time = last ? Number(last.finishedAt) : Number.MIN_SAFE_INTEGER;
  return transaction.$queryRaw`
    SELECT g.finishedAt, g.id, g.summary FROM Participant p
    JOIN Game g ON g.finishedAt = p.finishedAt AND g.id = p.gameId
    WHERE p.playerId = ${playerId} AND p.finishedAt >= ${time}
      AND (p.finishedAt <> ${time} OR p.gameId > ${last?.id ?? ''})
    ORDER BY p.finishedAt, p.gameId LIMIT ${gamesAtOnce}`;
}

/** Goes a few games at a time, so that a running server gets its writes in between. */
export async function renameInGames({ write }: Archive, id: string, name: string): Promise<void> {
  let last: Named | undefined;
  do {
    last = await write(async (transaction) => {
      const rows = await gamesAfter(transaction, id, last);
      for (const row of rows) {
        const summary = JSON.stringify(renamed(summaryOf(row), new Map([[id, name]])));
        await transaction.$executeRaw`UPDATE Game SET summary = ${summary} WHERE id = ${row.id}`;
      }
      return rows.at(-1);
    });
  } while (last);
}
