import type { Connection } from '../database/database';
import type { Archive } from '../games/archive';
import { summaryOf, type GameRow } from '../games/stored-game';
import { reseated } from './recasting';

const gamesAtOnce = 100;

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
export async function renameInGames({ write }: Archive, id: string): Promise<void> {
  let last: Named | undefined;
  do {
    last = await write(async (transaction) => {
      const account = await transaction.account.findUnique({ where: { id } });
      if (!account) return undefined;
      const player = { id, name: account.name, guest: false };
      const rows = await gamesAfter(transaction, id, last);
      for (const row of rows) {
        const summary = JSON.stringify(reseated(summaryOf(row), id, player));
        if (summary === row.summary) continue;
        await transaction.$executeRaw`UPDATE Game SET summary = ${summary} WHERE id = ${row.id}`;
      }
      return rows[gamesAtOnce - 1];
    });
  } while (last);
}
