import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { shards } from '../store/redis/shards';
import { openRedisStore } from '../store/redis/store';
import { manyIds, storedGame } from '../store/testing/contract';
import { reseatContract } from './testing/reseat-contract';

const server = await startRedis();
const redis = await connectRedis(server.url, testKit().logger);
beforeEach(() => redis.flushall());
afterAll(async () => {
  redis.disconnect();
  await server.remove();
});

describe('the store on Redis', () => reseatContract(() => openRedisStore(redis)));

test("a player's games are found in layout 1", async () => {
  const released = await openRedisStore(redis);
  await Promise.all(manyIds.map((id) => released.games.create(storedGame(id))));
  await redis.del(shards.map(({ seated }) => seated));
  await redis.set('rh:games:layout', 1);

  const { games } = await openRedisStore(redis);
  expect((await games.gamesOf('ben')).sort()).toEqual(manyIds.toSorted());
});
