import { randomUUID } from 'node:crypto';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import type { Outbox } from '../store';
import { nextInstant } from './order';
import { fromShardsInReach, shardOf, type Shard } from './shards';

/** Longer than history may take over one batch. */
const leaseMs = 6000;
const mostBytesAtOnce = 2 ** 21;

/** The stream only names the records, so that it can be read without fetching them. */
export const enqueueInLua = `
  local function enqueue(outbox, records, id, instant, record)
    if redis.call('HSET', records, 'record ' .. id, record) == 0 then return end
    local entry = redis.call('XADD', outbox, '*', 'game', id, 'at', instant, 'bytes', #record)
    redis.call('HSET', records, 'entry ' .. id, entry)
  end`;

const enqueue = defineScript<null>(`${enqueueInLua}
  enqueue(KEYS[1], KEYS[2], unpack(ARGV))`);

const dequeue = defineScript<null>(`
  local entry = redis.call('HGET', KEYS[2], 'entry ' .. ARGV[1])
  if not entry then return end
  redis.call('XDEL', KEYS[1], entry)
  redis.call('HDEL', KEYS[2], 'entry ' .. ARGV[1], 'record ' .. ARGV[1])`);

// Delivering is what makes room in a Redis that is full.
const takeLease = defineScript<0 | 1>(`#!lua flags=allow-oom
  local holder = redis.call('GET', KEYS[1])
  if holder and holder ~= ARGV[1] then return 0 end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ${leaseMs})
  return 1`);

const releaseLease = defineScript<null>(`
  if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`);

const leaseKey = 'rh:games:deliverer';

interface Waiting {
  id: string;
  instant: number;
  bytes: number;
}

export async function waitingIn(redis: Redis, shard: Shard, count: number): Promise<Waiting[]> {
  const entries = await redis.xrange(shard.outbox, '-', '+', 'COUNT', count);
  return entries.map(([, [, id = '', , instant, , bytes]]) => ({
    id,
    instant: Number(instant),
    bytes: Number(bytes),
  }));
}

export const oldestFirst = (a: Waiting, b: Waiting): number => a.instant - b.instant;

/** Null if it has been delivered meanwhile. */
export async function readRecord(redis: Redis, id: string): Promise<GameRecord | null> {
  const json = await redis.hget(shardOf(id).records, `record ${id}`);
  return json === null ? null : (JSON.parse(json) as GameRecord);
}

export async function putRecord(redis: Redis, record: GameRecord): Promise<void> {
  const { id } = record.summary;
  const { outbox, records } = shardOf(id);
  await enqueue(redis, [outbox, records], [id, nextInstant(), JSON.stringify(record)]);
}

/** One replica at a time delivers every shard, so that history gets the games in order. */
export function redisOutbox(redis: Redis): Outbox {
  const holder = randomUUID();
  let held = false;

  const waiting = async (count: number): Promise<Waiting[]> =>
    (await fromShardsInReach((shard) => waitingIn(redis, shard, count))).sort(oldestFirst);

  return {
    async undelivered({ skip, take }) {
      let room = mostBytesAtOnce;
      const page = (await waiting(skip + take))
        .slice(skip, skip + take)
        .filter(({ bytes }, position) => (room -= bytes) >= 0 || position === 0);
      const records = await Promise.all(page.map(({ id }) => readRecord(redis, id)));
      return records.filter((record) => record !== null);
    },
    async markDelivered(id) {
      const { outbox, records } = shardOf(id);
      await dequeue(redis, [outbox, records], [id]);
    },
    lease: {
      async take() {
        if (!held && (await waiting(1)).length === 0) return false;
        held = (await takeLease(redis, [leaseKey], [holder])) === 1;
        return held;
      },
      async release() {
        if (!held) return;
        held = false;
        await releaseLease(redis, [leaseKey], [holder]);
      },
    },
  };
}
