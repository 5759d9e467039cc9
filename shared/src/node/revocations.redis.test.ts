import { connectRedis } from './redis';
import { testKit } from './testing/kit';
import { startRedis } from './testing/redis-server';
import { keepsRevocations } from './testing/revocations-contract';

const server = await startRedis();
const redis = await connectRedis(server.url, testKit().logger);
afterAll(() => {
  redis.disconnect();
  return server.remove();
});

keepsRevocations(undefined, redis);
