import type { Cluster, Redis as Server } from 'ioredis';
import type { Logger } from './logger';
import { noteInRedis } from './notes';
import type { Redis } from './redis';
import { isReply, storageAway } from './redis-outages';
import { siteIdName } from './site';
import { StartupError } from './startup-error';

const fieldOf = (info: string, name: string): string | undefined =>
  new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];

/** A replica answers once a second, so one with a longer lag has stopped. */
const replicasIn = (info: string): number =>
  info.match(/^slave\d+:.*state=online.*lag=[01]\b/gm)?.length ?? 0;

async function requireDurableServer(server: Server, isNew: boolean, logger: Logger): Promise<void> {
  const name = `Redis at ${server.options.host}:${server.options.port}`;
  const info = await server.info();
  // The other policies evict only keys that expire, and no game or list does.
  if (fieldOf(info, 'maxmemory_policy')?.startsWith('allkeys')) {
    throw new StartupError(
      `${name} would drop games when it is full; set "maxmemory-policy noeviction".`,
    );
  }
  if (replicasIn(info) > 0) return;

  // A managed Redis often forbids CONFIG.
  const [, fsync] = (await server.config('GET', 'appendfsync').catch(() => [])) as string[];
  if (fieldOf(info, 'aof_enabled') === '0' || (fsync ?? 'always') !== 'always') {
    const risk = `${name} would lose acknowledged moves in a crash; set "appendonly yes" and "appendfsync always", or give it a replica.`;
    if (isNew) throw new StartupError(risk);
    logger.warn(risk);
  } else if (!fsync) logger.warn(`${name} does not tell whether it has "appendfsync always"`);
}

/**
 * Refuses a new Redis that is known to hold an acknowledged write neither on disk nor on a replica.
 * One that has the site's id is warned of: its replica may be behind, or gone in a failover.
 */
export async function requireDurable(redis: Redis, logger: Logger): Promise<void> {
  const isNew = (await noteInRedis(redis, siteIdName).read()) === null;
  for (const server of 'nodes' in redis ? redis.nodes('master') : [redis])
    await requireDurableServer(server, isNew, logger);
}

const recountMs = 2000;
const patienceMs = 500;

/** WAIT holds up the connection, so all the writes that come during one share the next. */
function waiterOn(server: Server, logger: Logger): () => Promise<void> {
  let replicas = 0;
  let countedAt = -Infinity;
  let latest: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | null = null;

  async function wait(): Promise<void> {
    next = null;
    if (performance.now() - countedAt > recountMs) {
      replicas = replicasIn(await server.info('replication'));
      countedAt = performance.now();
    }
    if (replicas === 0) return;
    const reached = await server.wait(replicas, patienceMs);
    if (reached < replicas) logger.warn('A replica of Redis is behind, and is not waited for');
    replicas = reached;
  }

  return () => {
    if (next) return next;
    next = latest.then(wait);
    latest = next.catch(() => undefined);
    return next;
  };
}

async function primaryOf(cluster: Cluster, key: string): Promise<Server | undefined> {
  const { Command } = await import('./redis-clients');
  const address = cluster.slots[new Command('get', [key]).getSlot()]?.[0];
  return cluster
    .nodes('master')
    .find(({ options }) => `${options.host}:${options.port}` === address);
}

/**
 * Gives the function that resolves once the replicas that keep up have what was written to a key,
 * so that a failover loses none of it.
 */
export function replication(redis: Redis, logger: Logger): (key: string) => Promise<void> {
  const waiters = new WeakMap<Server, () => Promise<void>>();
  return async (key) => {
    const server = 'nodes' in redis ? await primaryOf(redis, key) : redis;
    if (!server) throw storageAway(new Error('No primary'));
    const waiter = waiters.get(server) ?? waiterOn(server, logger);
    waiters.set(server, waiter);
    await waiter().catch((error: unknown) => {
      // A cluster's nodes fail in the driver's own words.
      throw redis.isCluster && !isReply(error as Error) ? storageAway(error as Error) : error;
    });
  };
}
