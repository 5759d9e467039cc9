// A game whose word others can still play is in no statistics, where its letters would give it away.
import type { Connection, Game } from '../database/database';
import type { Archive } from '../games/archive';
import { atTimesOf, withSeatsAndRounds } from '../games/rows';
import { countGames } from '../stats/totals';

/** So few that a running server gets its writes in between. */
const gamesAtOnce = 50;

/** Puts games into the statistics that are not in them, or the other way round. */
async function setCounted(transaction: Connection, games: Game[], counted: boolean): Promise<void> {
  const ids = games.map(({ id }) => id);
  const rows = await withSeatsAndRounds(transaction, games);
  await countGames(transaction, rows, { gameId: { notIn: ids } }, counted ? 1 : -1);

  const theirs = { where: { ...atTimesOf(games), gameId: { in: ids } }, data: { counted } };
  await transaction.seat.updateMany(theirs);
  await transaction.round.updateMany(theirs);
  await transaction.game.updateMany({
    where: { id: { in: ids } },
    data: { counted, heldUntil: null },
  });
}

/** Counts the daily challenges that were held back, and which have closed by `time`. */
export async function releaseDailies({ database, write }: Archive, time: number): Promise<void> {
  const due = {
    where: { heldUntil: { lte: new Date(time) } },
    orderBy: { heldUntil: 'asc' },
  } as const;
  while (await database.game.findFirst({ ...due, select: { id: true } })) {
    await write(async (transaction) => {
      const games = await transaction.game.findMany({ ...due, take: gamesAtOnce });
      await setCounted(transaction, games, true);
    });
  }
}

/** Counts the boards of challenges that have closed. Those that have reopened are taken out first. */
export async function settleChallenges(
  { database, write }: Archive,
  stopping: AbortSignal,
): Promise<void> {
  const unsettled = { where: { settled: false }, orderBy: { open: 'desc' } } as const;
  while (!stopping.aborted && (await database.challenge.findFirst(unsettled))) {
    await write(async (transaction) => {
      const challenge = await transaction.challenge.findFirst(unsettled);
      if (!challenge) return;
      const { code, open } = challenge;
      const games = await transaction.game.findMany({
        where: { challenge: code, counted: open },
        take: gamesAtOnce,
      });
      await setCounted(transaction, games, !open);
      if (games.length < gamesAtOnce)
        await transaction.challenge.update({ where: { code }, data: { settled: true } });
    });
  }
}
