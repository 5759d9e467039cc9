import type { DailyStanding, DailyStandingQuery } from '@reverse-hangman/shared/contracts/daily';
import { dateOf, dayMs, startOf } from '@reverse-hangman/shared/games/daily';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import type { Connection } from '../database/database';
import { readDailyRows } from '../database/sql';
import type { Archive } from '../games/archive';
import { atTimesOf, withSeatsAndRounds } from '../games/rows';
import { countGames } from '../stats/totals';

export async function readStanding(
  connection: Connection,
  query: DailyStandingQuery,
): Promise<DailyStanding> {
  const { results, datesMet } = await readDailyRows(connection, query);
  let streakBefore = 0;
  while (datesMet.has(dateOf(startOf(query.date) - (streakBefore + 1) * dayMs))) streakBefore++;
  const sign = gameTraits[query.kind].daily.best === 'fewest' ? 1 : -1;
  return {
    streakBefore,
    counted: datesMet.has(query.date),
    results: results.sort((a, b) => sign * (a.points - b.points)),
  };
}

const gamesAtOnce = 50;

/** Counts the daily challenges that were held back, and which have closed by `time`. */
export async function releaseDailies({ database, write }: Archive, time: number): Promise<void> {
  const due = {
    where: { heldUntil: { lte: new Date(time) } },
    orderBy: { heldUntil: 'asc' },
  } as const;
  while (await database.game.findFirst({ ...due, select: { id: true } })) {
    await write(async (transaction) => {
      const games = await transaction.game.findMany({ ...due, take: gamesAtOnce });
      await countGames(transaction, await withSeatsAndRounds(transaction, games));

      const ids = { in: games.map(({ id }) => id) };
      const rows = { where: { ...atTimesOf(games), gameId: ids }, data: { counted: true } };
      await transaction.seat.updateMany(rows);
      await transaction.round.updateMany(rows);
      await transaction.game.updateMany({
        where: { id: ids },
        data: { counted: true, heldUntil: null },
      });
    });
  }
}
