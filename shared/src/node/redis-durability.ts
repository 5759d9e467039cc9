// A write may be acknowledged once it is on a replica, which is what a failover would promote. Only
// a Redis that has no replica, and syncs each write to its disk, can vouch for a write alone.
import type { Cluster, Redis as Server } from 'ioredis';
import { ProblemError } from '../problems';
import { noteInRedis } from './notes';
import type { Redis } from './redis';
import { isReply, storageAway } from './redis-outages';
import { siteIdName } from './site';
import { StartupError } from './startup-error';

const fieldOf = (info: string, name: string): string | undefined =>
  new RegExp(`^${name}:(\\S+)`, 'm').exec(info)?.[1];

/** One that is still taking its first copy cannot be promoted. */
const hasReplica = (info: string): boolean => /^slave\d+:.*state=online/m.test(info);

async function syncsEachWrite(server: Server): Promise<boolean> {
  if (fieldOf(await server.info('persistence'), 'aof_enabled') !== '1') return false;
  const [, fsync] = (await server.config('GET', 'appendfsync').catch((error: unknown) => {
    // A managed Redis often forbids CONFIG.
    if (error instanceof ProblemError) throw error;
    return [];
  })) as string[];
  return fsync === 'always';
}

const cure =
  'give it a replica, or set "appendonly yes" and "appendfsync always" and allow "CONFIG GET"';

/**
 * Refuses a Redis that evicts, and a new one that could acknowledge no write. One that has the
 * site's id may be between a failover and its next replica, so the server starts and waits for that.
 */
export async function requireDurable(redis: Redis): Promise<void> {
  const isNew = (await noteInRedis(redis, siteIdName).read()) === null;
  for (const server of 'nodes' in redis ? redis.nodes('master') : [redis]) {
    const name = `Redis at ${server.options.host}:${server.options.port}`;
    const info = await server.info();
    // The other policies evict only keys that expire, and no game or list does.
    if (fieldOf(info, 'maxmemory_policy')?.startsWith('allkeys')) {
      throw new StartupError(
        `${name} would drop games when it is full; set "maxmemory-policy noeviction".`,
      );
    }
    if (isNew && !hasReplica(info) && !(await syncsEachWrite(server)))
      throw new StartupError(`${name} would lose acknowledged moves in a crash; ${cure}.`);
  }
}

const lookAgainMs = 2000;
const patienceMs = 500;

/** WAIT holds up the connection, so all the writes that come during one share the next. */
function waiterOn(server: Server): () => Promise<void> {
  let vouchesAlone = false;
  let lookedAt = -Infinity;
  let latest: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | null = null;

  async function wait(): Promise<void> {
    next = null;
    if (performance.now() - lookedAt > lookAgainMs) {
      vouchesAlone =
        !hasReplica(await server.info('replication')) && (await syncsEachWrite(server));
      lookedAt = performance.now();
    }
    if (vouchesAlone || (await server.wait(1, patienceMs)) > 0) return;
    throw new ProblemError(
      'service-unavailable',
      'The server cannot store this safely just now. Try again in a moment.',
      { cause: new Error(`No replica of Redis has taken a write; ${cure}`) },
    );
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

export interface Durability {
  /** Resolves once what this process has written to a key would survive a crash or a failover. */
  ofWrite(key: string): Promise<void>;
  /** The same for what anybody has written to a key with a hash tag. */
  ofAll(key: string): Promise<void>;
}

export function durability(redis: Redis): Durability {
  const waiters = new WeakMap<Server, () => Promise<void>>();

  async function ofWrite(key: string): Promise<void> {
    const server = 'nodes' in redis ? await primaryOf(redis, key) : redis;
    if (!server) throw storageAway(new Error('No primary'));
    const waiter = waiters.get(server) ?? waiterOn(server);
    waiters.set(server, waiter);
    await waiter().catch((error: unknown) => {
      // A cluster's nodes fail in the driver's own words.
      const isRaw = redis.isCluster && !(error instanceof ProblemError) && !isReply(error as Error);
      throw isRaw ? storageAway(error as Error) : error;
    });
  }

  return {
    ofWrite,
    async ofAll(key) {
      // WAIT covers all that came before this connection's last write.
      await redis.set(`${key}:touched`, '', 'PX', 1000);
      await ofWrite(key);
    },
  };
}
