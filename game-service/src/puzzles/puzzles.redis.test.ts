import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { openStore } from '../store/open';
import { puzzlesContract } from './testing/contract';

const server = await startRedis();
const redis = await connectRedis(server.url, testKit().logger);

puzzlesContract(() => openStore('', redis));
afterAll(() => {
  redis.disconnect();
  return server.remove();
});
