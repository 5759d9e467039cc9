import type { Redis } from '@reverse-hangman/shared/node/redis';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { indexGame, keysOf } from './game-scripts';
import { shards } from './shards';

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

/** Layout 1 had no index of players. Replicas may do this side by side, or begin it again. */
async function indexPlayers(redis: Redis): Promise<void> {
  for (const { expiries } of shards) {
    const ids = await redis.zrange(expiries, 0, -1);
    while (ids.length > 0) {
      const some = ids.splice(0, indexedAtOnce);
      await Promise.all(some.map((id) => indexGame(redis, keysOf(id, []), [id])));
    }
  }
}

export async function adoptLayout(redis: Redis): Promise<void> {
  if ((await refuseNewerLayout(redis)).isCurrent) return;
  await indexPlayers(redis);
  await redis.set(layoutKey, layout);
}
