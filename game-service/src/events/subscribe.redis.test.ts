import { setTimeout as sleep } from 'node:timers/promises';
import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { eventually, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { createEngine } from '../engine/engine';
import { openRedisStore } from '../store/redis/store';
import { thinkingWorld } from '../thinking/testing/world';
import { subscribe } from './subscribe';
import { ada, ben, playOnce, subscriberContract } from './testing/contract';

const { logger } = testKit();
const server = await startRedis();
const redis = await connectRedis(server.url, logger);
beforeEach(() => redis.flushall());
afterAll(async () => {
  redis.disconnect();
  await server.remove();
});

describe('a subscriber on Redis', () =>
  subscriberContract(() => ({
    open: () => openRedisStore(redis),
    env: { REDIS_URL: server.url },
  })));

test('a subscriber works on one replica at a time, and gets what either has stored once', async () => {
  const stores = [await openRedisStore(redis), await openRedisStore(redis)];
  const [heard, working] = [[], [0, 0]];
  let overlaps = 0;
  const jobs = stores.map((store, replica) =>
    subscribe(store, logger, {
      name: 'slow',
      types: ['ended'],
      async handle({ gameId }) {
        working[replica]++;
        await sleep(20);
        overlaps += working[1 - replica];
        working[replica]--;
        heard.push(gameId);
      },
    }),
  );
  const engines = stores.map(({ games }) => createEngine(thinkingWorld({ store: games })));
  const played = [];
  for (let game = 0; game < 10; game++) played.push(await playOnce(engines[game % 2], [ada, ben]));

  await eventually(() => expect(heard.toSorted()).toEqual(played.toSorted()));
  await Promise.all(jobs.map((job) => job.stop()));
  expect(overlaps).toBe(0);
});
