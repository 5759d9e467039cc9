import type { Cluster, Redis as Server } from 'ioredis';
import type { Logger } from './logger';

export type Redis = Server | Cluster;

export async function connectRedis(url: string, logger: Logger): Promise<Redis> {
  const { Redis: Client } = await import('ioredis');
  const redis = new Client(url, { lazyConnect: true });
  redis.on('error', (error) => logger.warn({ err: error }, 'Redis cannot be reached'));
  await redis.connect();
  return redis;
}
