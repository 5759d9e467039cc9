import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { noteInRedis } from '@reverse-hangman/shared/node/notes';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { siteIdName } from '@reverse-hangman/shared/node/site';
import { embeddedEntries, embeddedSiteId } from './embedded/entries';
import { openEmbeddedStore } from './embedded/store';
import { redisEntries } from './redis/entries';
import { openRedisStore } from './redis/store';
import type { Entry, Store } from './store';

const fileIn = (dataDir: string): string => dataFile(dataDir, 'games.sqlite');

export const openStore = async (dataDir: string, redis: Redis | null): Promise<Store> =>
  redis ? openRedisStore(redis) : openEmbeddedStore(fileIn(dataDir));

/** All that the store holds. A server may be using it meanwhile. */
export const readEntries = (dataDir: string, redis: Redis | null): AsyncIterable<Entry> =>
  redis ? redisEntries(redis) : embeddedEntries(fileIn(dataDir));

export const readSiteId = async (dataDir: string, redis: Redis | null): Promise<string | null> =>
  redis ? await noteInRedis(redis, siteIdName).read() : embeddedSiteId(fileIn(dataDir));
