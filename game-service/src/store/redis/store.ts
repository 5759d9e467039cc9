import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import type { Counts, Store } from '../store';
import { putEntry } from './entries';
import { adoptLayout } from './format';
import { redisGames } from './games';
import { redisOutbox } from './outbox';
import { everyRoomCode, redisRooms } from './rooms';
import { fromEachShard, sumOverShards } from './shards';

/** With this first line, Redis refuses a script wherever it would refuse a write. */
const askToWrite = defineScript<1>('#!lua\nreturn 1');

/** Live state for any number of replicas. The connection stays the caller's to close. */
export async function openRedisStore(redis: Redis): Promise<Store> {
  await adoptLayout(redis);
  const games = redisGames(redis);
  const rooms = redisRooms(redis);

  async function counts(): Promise<Counts> {
    const [playing, open, undelivered] = await Promise.all([
      sumOverShards((shard) => redis.scard(shard.playing)),
      sumOverShards((shard) => redis.zcard(shard.rooms)),
      sumOverShards((shard) => redis.xlen(shard.outbox)),
    ]);
    return { playing, rooms: open, undelivered };
  }

  return {
    games,
    rooms,
    outbox: redisOutbox(redis),
    async checkReady() {
      await fromEachShard(({ clocks }) => askToWrite(redis, [clocks]));
    },
    put: (entry) => putEntry(redis, entry),
    isEmpty: async () =>
      (await sumOverShards((shard) => redis.exists(shard.expiries, shard.rooms, shard.records))) ===
      0,
    async clear() {
      await games.expire(Number.MAX_SAFE_INTEGER);
      await Promise.all((await everyRoomCode(redis)).map((code) => rooms.remove(code)));
      await fromEachShard(({ outbox, records }) => redis.del(outbox, records));
    },
    counts,
    close: () => Promise.resolve(),
  };
}
