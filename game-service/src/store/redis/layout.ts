import type { Redis } from '@reverse-hangman/shared/node/redis';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { entryOfRoom } from '../format';
import { entryOfMessage, historySubscriber } from '../messages';
import type { Entry } from '../store';
import { indexGame, keysOf } from './game-scripts';
import { fromEachShard, shardOf, shards } from './shards';

/** Rises whenever a release changes the keys, or what is kept under them. */
const layout = 2;
const layoutKey = 'rh:games:layout';

const indexedAtOnce = 500;

export async function refuseNewerLayout(redis: Redis): Promise<{ isCurrent: boolean }> {
  const found = await redis.get(layoutKey);
  if (Number(found) > layout)
    throw new StartupError(
      'The games in Redis were written by a newer version of Reverse Hangman.',
    );
  return { isCurrent: Number(found) === layout };
}

/** What layout 1 kept under keys of their own, the oldest first: rooms, and history's records. */
export async function* releasedEntries(redis: Redis): AsyncIterable<Entry> {
  const rooms = await fromEachShard(async ({ prefix }) => {
    const codes = await redis.zrange(`${prefix}:rooms`, 0, -1);
    return Promise.all(
      codes.map((code) => redis.hmget(`${prefix}:room:${code}`, 'room', 'opened')),
    );
  });
  for (const [json] of rooms.flat().sort((a, b) => Number(a[1]) - Number(b[1])))
    if (json) yield entryOfRoom(json);

  const streams = await fromEachShard(({ prefix }) => redis.xrange(`${prefix}:outbox`, '-', '+'));
  const waiting = streams.flat().map(([, [, id = '', , at]]) => ({ id, at: Number(at) }));
  for (const { id } of waiting.sort((a, b) => a.at - b.at)) {
    const json = await redis.hget(`${shardOf(id).prefix}:records`, `record ${id}`);
    if (json) yield entryOfMessage(historySubscriber, json);
  }
}

async function dropReleasedKeys(redis: Redis): Promise<void> {
  await fromEachShard(async ({ prefix }) => {
    const codes = await redis.zrange(`${prefix}:rooms`, 0, -1);
    const names = [
      ...codes.map((code) => `room:${code}`),
      'rooms',
      'findable',
      'outbox',
      'records',
    ];
    await redis.del(names.map((name) => `${prefix}:${name}`));
  });
}

/** Layout 1 had no index of players. */
async function indexPlayers(redis: Redis): Promise<void> {
  for (const { expiries } of shards) {
    const ids = await redis.zrange(expiries, 0, -1);
    while (ids.length > 0) {
      const some = ids.splice(0, indexedAtOnce);
      await Promise.all(some.map((id) => indexGame(redis, keysOf(id, []), [id])));
    }
  }
}

/** Replicas may do this side by side, or begin it again. */
export async function adoptLayout(
  redis: Redis,
  put: (entry: Entry) => Promise<void>,
): Promise<void> {
  if ((await refuseNewerLayout(redis)).isCurrent) return;
  await indexPlayers(redis);
  for await (const entry of releasedEntries(redis)) await put(entry);
  await dropReleasedKeys(redis);
  await redis.set(layoutKey, layout);
}
