import { randomUUID } from 'node:crypto';
import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import type { Message } from '../messages';
import type { Lease, Outbox } from '../store';
import { fromShardsInReach, nextInstant, shardOf, startingWith, type Shard } from './shards';

/** Longer than history may take over one batch. */
const leaseMs = 6000;
const mostBytesAtOnce = 2 ** 21;

/** `waiting` only names the messages, so that the shards can be merged without fetching them. */
export const enqueueInLua = `
  local function enqueue(waiting, messages, instant, subscriber, id, json)
    local name = subscriber .. ' ' .. id
    if redis.call('HSETNX', messages, 'body ' .. name, json) == 0 then return end
    local place = string.format('%s %016.0f %d %s', subscriber, instant, #json, id)
    redis.call('HSET', messages, 'place ' .. name, place)
    redis.call('ZADD', waiting, 0, place)
  end`;

const enqueue = defineScript<null>(`${enqueueInLua}
  enqueue(KEYS[1], KEYS[2], unpack(ARGV))`);

const dequeue = defineScript<null>(`
  local place = redis.call('HGET', KEYS[2], 'place ' .. ARGV[1])
  if not place then return end
  redis.call('ZREM', KEYS[1], place)
  redis.call('HDEL', KEYS[2], 'place ' .. ARGV[1], 'body ' .. ARGV[1])`);

// Delivering is what makes room in a Redis that is full.
const takeLease = defineScript<0 | 1>(`#!lua flags=allow-oom
  local holder = redis.call('GET', KEYS[1])
  if holder and holder ~= ARGV[1] then return 0 end
  redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  return 1`);

const releaseLease = defineScript<null>(`
  if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`);

export function leaseOn(redis: Redis, key: string, lastsMs: number): Lease {
  const holder = randomUUID();
  return {
    take: async () => (await takeLease(redis, [key], [holder, lastsMs])) === 1,
    async release() {
      await releaseLease(redis, [key], [holder]);
    },
  };
}

interface Waiting {
  subscriber: string;
  instant: number;
  bytes: number;
  id: string;
}

export function oldestFirst(members: string[]): Waiting[] {
  const waiting = members.map((member) => {
    const [subscriber = '', instant, bytes, ...id] = member.split(' ');
    return { subscriber, instant: Number(instant), bytes: Number(bytes), id: id.join(' ') };
  });
  return waiting.sort((a, b) => a.instant - b.instant);
}

/** A message lies in the shard of its game. */
const shardFor = (messageId: string): Shard => shardOf(messageId.split(' ')[0] ?? '');

/** Null if it has been delivered meanwhile. */
export const readMessage = (redis: Redis, { subscriber, id }: Waiting): Promise<string | null> =>
  redis.hget(shardFor(id).messages, `body ${subscriber} ${id}`);

export async function putMessage(redis: Redis, { subscriber, id, json }: Message): Promise<void> {
  const { waiting, messages } = shardFor(id);
  await enqueue(redis, [waiting, messages], [nextInstant(), subscriber, id, json]);
}

/** One replica at a time delivers every shard, so that history gets the games in order. */
export function redisOutbox<Body>(redis: Redis, subscriber: string): Outbox<Body> {
  const lease = leaseOn(redis, `rh:games:deliverer:${subscriber}`, leaseMs);
  let held = false;

  const oldest = (count: number): Promise<Waiting[]> =>
    fromShardsInReach(({ waiting }) =>
      redis.zrangebylex(waiting, ...startingWith(`${subscriber} `), 'LIMIT', 0, count),
    ).then(oldestFirst);

  return {
    async undelivered({ skip, take }) {
      let room = mostBytesAtOnce;
      const page = (await oldest(skip + take))
        .slice(skip, skip + take)
        .filter(({ bytes }, position) => (room -= bytes) >= 0 || position === 0);
      const texts = await Promise.all(page.map((one) => readMessage(redis, one)));
      return texts.filter((json) => json !== null).map((json) => JSON.parse(json) as Body);
    },
    async markDelivered(id) {
      const { waiting, messages } = shardFor(id);
      await dequeue(redis, [waiting, messages], [`${subscriber} ${id}`]);
    },
    lease: {
      take: async () => (held = (held || (await oldest(1)).length > 0) && (await lease.take())),
      async release() {
        if (!held) return;
        held = false;
        await lease.release();
      },
    },
  };
}
