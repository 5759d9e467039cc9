import type { Redis } from '@reverse-hangman/shared/node/redis';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';

/** Rises whenever a release changes the keys, or what is kept under them. */
const layout = 1;
const layoutKey = 'rh:games:layout';

export async function refuseNewerLayout(redis: Redis): Promise<{ marked: boolean }> {
  const found = await redis.get(layoutKey);
  if (Number(found) > layout)
    throw new StartupError(
      'The games in Redis were written by a newer version of Reverse Hangman.',
    );
  return { marked: found !== null };
}

export async function adoptLayout(redis: Redis): Promise<void> {
  const { marked } = await refuseNewerLayout(redis);
  if (!marked) await redis.set(layoutKey, layout, 'NX');
}
