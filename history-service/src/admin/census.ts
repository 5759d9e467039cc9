// Counting a large site takes longer than a request may, so it goes on in the background.
import type { Census, Overview } from '@reverse-hangman/shared/contracts/overview';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { within } from '@reverse-hangman/shared/within';
import type { Database } from '../database/database';
import { countPlayers, type Numeric } from '../database/sql';
import type { Archive } from '../games/archive';
import { during } from '../games/selection';

/** Long enough for a small site, whose figures are then up to the moment. */
const patienceMs = 40;

/** After a count, the database is left alone for so many times as long as it took. */
const restFactor = 20;

async function bytesOf(database: Database): Promise<number> {
  const [row] = await database.$queryRawUnsafe<{ bytes: Numeric | null }[]>(
    database.dialect === 'mysql'
      ? 'SELECT CAST(SUM(data_length + index_length) AS SIGNED) AS bytes FROM information_schema.tables WHERE table_schema = DATABASE()'
      : 'SELECT page_count * page_size AS bytes FROM pragma_page_count(), pragma_page_size()',
  );
  return Number(row?.bytes ?? 0);
}

async function count({ reader, now }: Archive): Promise<Census> {
  const time = now();
  const lastDay = during({ start: time - dayMs, end: time + 1 });
  return {
    at: new Date(time).toISOString(),
    accounts: await reader.account.count(),
    banned: await reader.account.count({ where: { bannedAt: { not: null } } }),
    bots: await reader.account.count({ where: { bot: true } }),
    games: await reader.game.count(),
    gamesLastDay: await reader.game.count({ where: lastDay }),
    playersLastDay: await countPlayers(reader, { ...lastDay, own: true }),
    historyBytes: await bytesOf(reader),
  };
}

export interface CensusKeeper {
  /** Gives the last count, and begins the next when that is due. */
  read(): Promise<Pick<Overview, 'census' | 'counting'>>;
  /** Waits for a count that is under way: SQLite's thread must not be ended in a statement. */
  stop(): Promise<void>;
}

export function keepCensus(archive: Archive, logger: Logger): CensusKeeper {
  let census: Census | null = null;
  let counting: Promise<void> | null = null;
  let restUntil = 0;

  async function countAgain(): Promise<void> {
    const began = performance.now();
    try {
      census = await count(archive);
    } catch (error) {
      logger.warn({ err: error }, 'Counting for the admin page failed');
    }
    restUntil = began + (performance.now() - began) * (restFactor + 1);
    counting = null;
  }

  return {
    async read() {
      if (performance.now() >= restUntil) counting ??= countAgain();
      if (counting) await within(patienceMs, counting, () => undefined);
      return { census, counting: counting !== null };
    },
    async stop() {
      await counting;
    },
  };
}
