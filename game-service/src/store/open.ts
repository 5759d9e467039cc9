import { join } from 'node:path';
import { clientOf } from '@reverse-hangman/shared/client/api';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { startJob } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { noteInRedis, type Home } from '@reverse-hangman/shared/node/notes';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import {
  arePaired,
  siteIdName,
  strangeLiveGames,
  UnsoundData,
} from '@reverse-hangman/shared/node/site';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { HistoryInternalApi } from '@reverse-hangman/shared/routes/history-internal';
import { embeddedEntries, embeddedSiteId } from './embedded/entries';
import { openEmbeddedStore } from './embedded/store';
import { openRedisStore, redisEntries, replicated } from './redis/store';
import type { Entry, Store } from './store';

const fileIn = (dataDir: string): string => dataFile(dataDir, 'games.sqlite');

export const openStore = async (dataDir: string, redis: Redis | null): Promise<Store> =>
  redis ? openRedisStore(redis) : openEmbeddedStore(fileIn(dataDir));

/** All that the store holds. A server may be using it meanwhile. */
export const readEntries = (dataDir: string, redis: Redis | null): AsyncIterable<Entry> =>
  redis ? redisEntries(redis) : embeddedEntries(fileIn(dataDir));

export const readSiteId = (dataDir: string, redis: Redis | null): Promise<string | null> =>
  redis ? noteInRedis(redis, siteIdName).read() : embeddedSiteId(fileIn(dataDir));

/** Less than a history-service needs to start on another database. */
const trustMs = 500;
const checkEveryMs = 2000;

/** Games go on while the history cannot be asked. */
function unlessAway(error: unknown): void {
  if (error instanceof UnsoundData) throw error;
}

/**
 * Opens a server's store, and refuses one that is not its history's. If that shows only later, the
 * store is not ready, and its outbox gives nothing away.
 */
export async function openPairedStore(
  { dataDir, redis }: Home,
  transport: Transport,
  logger: Logger,
): Promise<Store> {
  const history = clientOf<HistoryInternalApi>(transport);
  const opened = await openStore(dataDir, redis);
  const { siteId, outbox } = opened;
  const store = redis ? replicated(opened, redis) : opened;
  let confirmed: { id: string; at: number } | null = null;
  let isStrange = false;

  /** The store takes the id before the history counts on that, so this may be cut short anywhere. */
  async function confirm(): Promise<void> {
    if (confirmed && performance.now() - confirmed.at < trustMs) return;
    const mark = await history('GET /site');
    const own = await siteId.read();
    const wasEmptied = own === null && confirmed?.id === mark.id;
    if (wasEmptied) logger.error('Redis has been emptied; its games, rooms and uploads are lost');

    isStrange = !wasEmptied && !arePaired(mark, own);
    if (isStrange) throw strangeLiveGames(redis ? 'Redis' : join(dataDir, 'games.sqlite'));
    if (own === null) await siteId.write(mark.id);
    if (!mark.paired) await history('PUT /site/paired');
    confirmed = { id: mark.id, at: performance.now() };
  }

  await confirm().catch(async (error: unknown) => {
    if (!isStrange) return;
    await store.close();
    throw error;
  });
  const checking = startJob('Pairing with the history', checkEveryMs, logger, () =>
    confirm().catch(unlessAway),
  );

  return {
    ...store,
    outbox: {
      ...outbox,
      async undelivered(range) {
        const records = await outbox.undelivered(range);
        if (records.length > 0) await confirm();
        return records;
      },
    },
    async checkReady() {
      if (isStrange)
        throw new ProblemError('service-unavailable', 'The live games belong to another history.');
      await store.checkReady();
    },
    async close() {
      await checking.stop();
      await store.close();
    },
  };
}
