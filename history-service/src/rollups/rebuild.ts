import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Connection, Database } from '../database/database';
import { createWriter } from '../database/writer';
import { parseGameRow, type GameRow } from '../games/stored-game';
import { rollUp } from './roll-up';
import { createTerms, edition } from './terms';

export interface Rebuilt {
  games: number;
  /** Daily challenges that wait for their day to end. */
  held: number;
}

/** Not Term, whose numbers a running server has by heart. */
const rollupTables = ['Participant', 'Tally', 'DayTotal', 'Attendance', 'DailyResult', 'TimeTotal'];
const gamesAtOnce = 1000;
const timeoutMs = 24 * 3_600_000;

const gamesAfter = (transaction: Connection, last?: GameRow): Promise<GameRow[]> => {
  const time = last ? Number(last.finishedAt) : Number.MIN_SAFE_INTEGER;
  return transaction.$queryRaw`
    SELECT * FROM Game WHERE finishedAt >= ${time} AND (finishedAt <> ${time} OR id > ${last?.id ?? ''})
    ORDER BY finishedAt, id LIMIT ${gamesAtOnce}`;
};

/** One transaction: readers get the old figures until it ends, and cutting it short changes nothing. */
export function rebuildRollups(
  database: Database,
  onProgress: (games: number) => void,
): Promise<Rebuilt> {
  const write = createWriter(database, timeoutMs);
  return write(async (transaction) => {
    for (const table of rollupTables) await transaction.$executeRawUnsafe(`DELETE FROM ${table}`);

    const terms = createTerms();
    const rebuilt = { games: 0, held: 0 };
    let rows = await gamesAfter(transaction);
    while (rows.length > 0) {
      await rollUp(transaction, terms, rows.map(parseGameRow));
      rebuilt.games += rows.length;
      rebuilt.held += rows.filter(({ heldUntil }) => heldUntil !== null).length;
      onProgress(rebuilt.games);
      rows = await gamesAfter(transaction, rows.at(-1));
    }
    return rebuilt;
  });
}

const isOutdated = async (database: Database): Promise<boolean> =>
  (await database.game.findFirst({ select: { id: true } })) !== null &&
  (await database.term.findFirst({ where: { name: edition } })) === null;

const gamesPerReport = 50_000;

/** Counts again what an earlier version has counted, or waits for the replica that is doing so. */
export async function rebuildIfOutdated(database: Database, logger: Logger): Promise<void> {
  while (await isOutdated(database)) {
    logger.info('Counting the stored games again, once, for this version');
    await rebuildRollups(database, (games) => {
      if (games % gamesPerReport === 0) logger.info({ games }, 'Still counting');
    }).catch((error: unknown) => {
      if (error instanceof ProblemError) return pause(1000);
      throw error;
    });
  }
}
