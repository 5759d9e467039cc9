import { noteInRedis } from '@reverse-hangman/shared/node/notes';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { siteIdName } from '@reverse-hangman/shared/node/site';
import { createSubscriptions, historySubscriber } from '../messages';
import type { Entry, Store } from '../store';
import { everyDocument, redisDocuments } from './documents';
import { putEntry } from './entries';
import { redisGames } from './games';
import { adoptLayout } from './layout';
import { redisOutbox } from './outbox';
import { fromEachShard, startingWith, sumOverShards } from './shards';

/** With this first line, Redis refuses a script wherever it would refuse a write. */
const askToWrite = defineScript<1>('#!lua\nreturn 1');

/** Live state for any number of replicas. The connection stays the caller's to close. */
export async function openRedisStore(redis: Redis): Promise<Store> {
  const put = (entry: Entry): Promise<void> => putEntry(redis, entry);
  await adoptLayout(redis, put);
  const subscriptions = createSubscriptions();
  const games = redisGames(redis, subscriptions);
  const documents = redisDocuments(redis);

  return {
    games,
    documents,
    outbox: redisOutbox(redis, historySubscriber),
    outboxFor(subscriber, wants) {
      subscriptions.add(subscriber, wants);
      return redisOutbox(redis, subscriber);
    },
    onMessage: subscriptions.onMessage,
    siteId: noteInRedis(redis, siteIdName),
    async checkReady() {
      await fromEachShard(({ clocks }) => askToWrite(redis, [clocks]));
    },
    put,
    isEmpty: async () =>
      (await sumOverShards(({ expiries, lists, waiting }) =>
        redis.exists(expiries, lists, waiting),
      )) === 0,
    async clear() {
      await games.expire(Number.MAX_SAFE_INTEGER);
      await Promise.all(
        (await everyDocument(redis)).map(async ({ collection, id }) => {
          const document = await documents.load(collection, id);
          if (document) await documents.remove(document);
        }),
      );
      await fromEachShard(({ waiting, messages }) => redis.del(waiting, messages));
    },
    async counts() {
      const [playing, undelivered] = await Promise.all([
        sumOverShards((shard) => redis.scard(shard.playing)),
        sumOverShards(({ waiting }) =>
          redis.zlexcount(waiting, ...startingWith(`${historySubscriber} `)),
        ),
      ]);
      return { playing, undelivered };
    },
    close: () => Promise.resolve(),
  };
}
