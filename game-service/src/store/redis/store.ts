import { noteInRedis } from '@reverse-hangman/shared/node/notes';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { durability } from '@reverse-hangman/shared/node/redis-durability';
import { siteIdName } from '@reverse-hangman/shared/node/site';
import type { StoredMove } from '@reverse-hangman/shared/replay';
import { parseGame } from '../format';
import { entryOfMessage, historySubscriber, messageOf, openOutboxes } from '../messages';
import type { Entry, GameEntry, Store } from '../store';
import { everyDocument, readDocument, redisCollection, writeDocument } from './documents';
import { keysOf, readWhole } from './game-scripts';
import { putGame, redisGames, storedPlayersOf } from './games';
import { adoptLayout, refuseNewerLayout, releasedEntries } from './layout';
import { oldestFirst, putMessage, readMessage, redisOutbox } from './outbox';
import { fromEachShard, pairsOf, shardOf, shards, startingWith, sumOverShards } from './shards';

const readAtOnce = 50;

/** What is gone by the time that it is read is left out. */
async function* readEach<Name, Item>(
  names: Name[],
  read: (name: Name) => Promise<Item | null>,
): AsyncIterable<Item> {
  for (let from = 0; from < names.length; from += readAtOnce) {
    const items = await Promise.all(names.slice(from, from + readAtOnce).map(read));
    yield* items.filter((item) => item !== null);
  }
}

async function readGame(redis: Redis, id: string): Promise<GameEntry | null> {
  const players = await storedPlayersOf(redis, id);
  const [hash, moves, isOpen] = await readWhole(redis, keysOf(id, players), [id]);
  const fields = pairsOf(hash);
  const json = new Map(fields).get('game');
  if (json === undefined) return null;
  const keys = new Map(
    fields
      .filter(([name]) => name.startsWith('key '))
      .map(([name, number]) => [Number(number), name.slice('key '.length)]),
  );
  return {
    type: 'game',
    game: parseGame(json),
    moves: moves.map((move, at) => ({
      move: JSON.parse(move) as StoredMove,
      key: keys.get(at + 1) ?? null,
    })),
    openFor: players.filter((_, at) => isOpen[at]),
  };
}

/**
 * Each entry is of one instant. A change passes from a game through a message to a document, so
 * read in that order, none slips through: no finished game lacks its record.
 */
export async function* redisEntries(redis: Redis): AsyncIterable<Entry> {
  await refuseNewerLayout(redis);
  for (const { expiries } of shards)
    yield* readEach(await redis.zrange(expiries, 0, -1), (id) => readGame(redis, id));
  yield* releasedEntries(redis);

  const waiting = await fromEachShard((shard) => redis.zrange(shard.waiting, 0, -1));
  yield* readEach(oldestFirst(waiting.flat()), async (message) => {
    const json = await readMessage(redis, message);
    return json === null ? null : entryOfMessage(message.subscriber, json);
  });

  yield* readEach(await everyDocument(redis), async ({ collection, id }): Promise<Entry | null> => {
    const document = await readDocument(redis, collection, id);
    return document && { type: 'document', document };
  });
}

/** A document or a message that is there already stays as it is. */
async function putEntry(redis: Redis, entry: Entry): Promise<void> {
  if (entry.type === 'document') await writeDocument(redis, entry.document, -1);
  else if (entry.type !== 'game') await putMessage(redis, messageOf(entry));
  else if (!(await putGame(redis, entry))) throw new Error('Redis already holds this game.');
}

/** With this first line, Redis refuses a script wherever it would refuse a write. */
const askToWrite = defineScript<1>('#!lua\nreturn 1');

/** Live state for any number of replicas. The connection stays the caller's to close. */
export async function openRedisStore(redis: Redis): Promise<Store> {
  const put = (entry: Entry): Promise<void> => putEntry(redis, entry);
  await adoptLayout(redis, put);
  const { withMessages, ...outboxes } = openOutboxes((name) => redisOutbox(redis, name));
  const games = redisGames(redis, withMessages);

  return {
    ...outboxes,
    games,
    documents: (collection) => redisCollection(redis, collection),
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
          const document = await readDocument(redis, collection, id);
          if (document) await redisCollection(redis, collection).remove(document);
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

/** The same store, in which a game or a document is saved only once it would survive a failover. */
export function replicated(store: Store, redis: Redis): Store {
  const { games, documents } = store;
  const durable = durability(redis);

  async function safely(name: string, saving: Promise<boolean>): Promise<boolean> {
    const isSaved = await saving;
    if (isSaved) await durable.ofWrite(shardOf(name).clocks);
    return isSaved;
  }

  return {
    ...store,
    games: {
      ...games,
      create: (game, events) => safely(game.id, games.create(game, events)),
      // A repeated move is acknowledged on this answer, and its first try may have reached no replica.
      async hasKey(id, key) {
        const isStored = await games.hasKey(id, key);
        if (isStored) await durable.ofAll(shardOf(id).clocks);
        return isStored;
      },
      save: (change) => safely(change.game.id, games.save(change)),
    },
    documents(collection) {
      const stored = documents(collection);
      return {
        ...stored,
        save: (document) => safely(document.id, stored.save(document)),
        remove: (document) => safely(document.id, stored.remove(document)),
      };
    },
  };
}
