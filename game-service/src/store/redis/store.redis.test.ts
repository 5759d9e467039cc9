import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { createLogger } from '@reverse-hangman/shared/node/logger';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { storeContract } from '../testing/contract';
import { openRedisStore } from './store';

let server, redis;
beforeAll(async () => {
  server = await startRedis();
  redis = await connectRedis(server.url, createLogger('silent'));
});
afterAll(async () => {
  redis.disconnect();
  await server.remove();
});
beforeEach(() => redis.flushall());

describe('the store on a single Redis', () => {
  storeContract(() => () => openRedisStore(redis));
});
