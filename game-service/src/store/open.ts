import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { embeddedEntries } from './embedded/entries';
import { openEmbeddedStore } from './embedded/store';
import type { Entry } from './entry';
import { redisEntries } from './redis/entries';
import { openRedisStore } from './redis/store';
import type { Store } from './store';

const fileIn = (dataDir: string): string => dataFile(dataDir, 'games.sqlite');

export const openStore = async (dataDir: string, redis: Redis | null): Promise<Store> =>
  redis ? await openRedisStore(redis) : openEmbeddedStore(fileIn(dataDir));

/** All that the store holds. A server may be using it meanwhile. */
export const readEntries = (dataDir: string, redis: Redis | null): AsyncIterable<Entry> =>
  redis ? redisEntries(redis) : embeddedEntries(fileIn(dataDir));
