import type { Connection } from '../database/database';
import { join } from '../database/sql';
import type { Archive } from '../games/archive';
import { parseGameRow, type GameRow } from '../games/stored-game';
import { countGames } from '../rollups/roll-up';

const gamesAtOnce = 50;

const dueGames = (connection: Connection, now: number, most: number): Promise<GameRow[]> =>
  connection.$queryRaw`SELECT * FROM Game WHERE heldUntil <= ${now} ORDER BY heldUntil LIMIT ${most}`;

/** Counts the daily challenges that were held back, and which have closed since. */
export async function releaseDailies({ database, write, terms, now }: Archive): Promise<void> {
  const time = now();
  while ((await dueGames(database, time, 1)).length > 0) {
    await write(async (transaction) => {
      const rows = await dueGames(transaction, time, gamesAtOnce);
      if (rows.length === 0) return;
      const ids = join(rows.map(({ id }) => id));
      await transaction.$executeRaw`UPDATE Game SET heldUntil = NULL WHERE id IN (${ids})`;
      const games = rows.map((row) => parseGameRow({ ...row, heldUntil: null }));
      await countGames(transaction, terms, games);
    });
  }
}
