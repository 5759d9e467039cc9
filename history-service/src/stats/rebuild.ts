import type { Connection, Database, Game } from '../database/database';
import { createWriter } from '../database/writer';
import { markGamesOfBots } from '../games/bots';
import { withSeatsAndRounds } from '../games/rows';
import { countDailyResults, countGames } from './totals';

export interface Rebuilt {
  games: number;
  /** Those that wait for their challenge, daily or not, to close. */
  held: number;
}

const gamesAtOnce = 5000;
const timeoutMs = 24 * 3_600_000;

/** Whole milliseconds of them, so that every game before them is earlier than their first. */
async function gamesAfter(transaction: Connection, time?: Date): Promise<Game[]> {
  const orderBy = { finishedAt: 'asc' } as const;
  const last = await transaction.game.findFirst({
    select: { finishedAt: true },
    where: { finishedAt: { gt: time } },
    orderBy,
    skip: gamesAtOnce - 1,
  });
  return transaction.game.findMany({
    where: { finishedAt: { gt: time, lte: last?.finishedAt } },
    orderBy,
  });
}

/** One transaction: readers get the old figures until it ends, and cutting it short changes nothing. */
export function rebuildTotals(
  database: Database,
  onProgress: (games: number) => void,
): Promise<Rebuilt> {
  const write = createWriter(database, timeoutMs);
  return write(async (transaction) => {
    await transaction.dayTotal.deleteMany();
    await transaction.wordTotal.deleteMany();
    await transaction.playTotal.deleteMany();
    await transaction.dailyResult.deleteMany();

    const rebuilt = { games: 0, held: 0 };
    let games = await gamesAfter(transaction);
    while (games[0]) {
      const all = await withSeatsAndRounds(transaction, games);
      await markGamesOfBots(transaction, all);
      const counted = all.filter(({ game }) => game.counted);
      await countGames(transaction, counted, { finishedAt: { lt: games[0].finishedAt } });
      await countDailyResults(transaction, all);
      rebuilt.games += all.length;
      rebuilt.held += all.length - counted.length;
      onProgress(rebuilt.games);
      games = await gamesAfter(transaction, games.at(-1)?.finishedAt);
    }
    return rebuilt;
  });
}
