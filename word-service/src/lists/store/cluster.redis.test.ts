import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedisCluster } from '@reverse-hangman/shared/node/testing/redis-cluster';
import { keepsUploads } from '../../testing/upload-store-contract';
import { uploadsInRedis } from './redis';

const cluster = await startRedisCluster();
const redis = await connectRedis(cluster.url, testKit().logger);
beforeEach(() => Promise.all(redis.nodes().map((node) => node.flushall())));
afterAll(() => {
  redis.disconnect();
  return cluster.remove();
});
const open = () => uploadsInRedis(redis);

keepsUploads(open, open);
