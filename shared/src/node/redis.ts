import { createHash } from 'node:crypto';
import { isIP } from 'node:net';
import { setImmediate } from 'node:timers';
import type { Cluster, Redis as Server, RedisOptions } from 'ioredis';
import type { Logger } from './logger';
import { lacksRight, reasonOf, reportOutages } from './redis-outages';
import { StartupError } from './startup-error';

interface RedisAddress extends Pick<RedisOptions, 'username' | 'password' | 'tls'> {
  host: string;
  port: number;
  db: number;
}

const malformed = (): StartupError =>
  new StartupError(
    'REDIS_URL must look like redis://user:password@host:6379/0, with nothing after the database number and any of % / ? # in the password percent-encoded.',
  );

function decode(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    throw malformed();
  }
}

export function parseRedisUrl(text: string): RedisAddress {
  const url = URL.parse(text);
  if (!url?.hostname || !/^(\/\d{0,5})?$/.test(url.pathname + url.search + url.hash))
    throw malformed();
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decode(url.username),
    password: decode(url.password),
    ...(url.protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
  };
}

const loadingMs = 20_000;
const oldestVersion = 7;

function faultOf(error: Error): string {
  if (/^(WRONGPASS|NOAUTH)/.test(error.message))
    return 'does not accept the user name and password in REDIS_URL';
  if (/DB index|SELECT is not allowed/.test(error.message))
    return 'has no database with the number in REDIS_URL';
  if (lacksRight(error)) return 'does not let the user in REDIS_URL run INFO; give it "+info"';
  return `cannot be reached (${reasonOf(error).replace(/\.$/, '')}); check REDIS_URL`;
}

/** Makes the first connection, and says whether the server is a node of a cluster. */
async function meet(server: Server): Promise<{ clustered: boolean }> {
  const refusal = (fault: string): StartupError =>
    new StartupError(`Redis at ${server.options.host}:${server.options.port} ${fault}.`);
  let timer: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_resolve, reject) => {
    server.on('error', reject);
    timer = setTimeout(() => reject(refusal('is still loading its data')), loadingMs);
  });

  async function inspect(): Promise<{ clustered: boolean }> {
    await server.connect();
    const info = await server.info();
    if (Number(/^redis_version:(\d+)/m.exec(info)?.[1]) < oldestVersion)
      throw refusal(`is too old: version ${oldestVersion} or later is needed`);
    return { clustered: /^cluster_enabled:1/m.test(info) };
  }

  try {
    return await Promise.race([failure, inspect()]);
  } catch (error) {
    server.disconnect();
    throw error instanceof StartupError ? error : refusal(faultOf(error as Error));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * In an outage each command fails soon with `service-unavailable`, and is never sent again. That
 * does not hold for the results of `pipeline` and `multi`: use `Promise.all`, or a script.
 */
export type Redis = Server | Cluster;

/** What `CLIENT LIST` shows. */
export const connectionName = 'reverse-hangman';

/** A server that owes an answer and says nothing for this long is taken to be away. */
const patienceMs = 3000;

const retryDelay = (attempt: number): number => Math.min(attempt * 50, 500);

const failingFast = {
  connectionName,
  lazyConnect: true,
  connectTimeout: patienceMs,
  socketTimeout: patienceMs,
  disconnectTimeout: 200,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  maintNotifications: 'disabled',
} satisfies RedisOptions;

const reconnecting = {
  enableOfflineQueue: false,
  enableReadyCheck: true,
  maxLoadingRetryTime: 200,
  retryStrategy: retryDelay,
  // After a failover the same name leads to the new primary.
  reconnectOnError: ({ message }) => message.startsWith('READONLY'),
} satisfies RedisOptions;

/** Left to connect on its first command, a node would refuse all the others of that moment. */
async function connectNodes(cluster: Cluster): Promise<void> {
  if (cluster.status !== 'ready') return;
  const idle = cluster.nodes('master').filter(({ status }) => status === 'wait');
  await Promise.allSettled(idle.map((node) => node.connect()));
}

async function joinCluster({ host, port, ...access }: RedisAddress): Promise<Cluster> {
  const { Cluster: Client } = await import('./redis-clients');
  const cluster = new Client([{ host, port }], {
    lazyConnect: true,
    enableOfflineQueue: false,
    clusterRetryStrategy: retryDelay,
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    slotsRefreshTimeout: patienceMs,
    // The name is kept, as a certificate is made out to it.
    dnsLookup: (name, found) => found(null, name),
    // Commands would wait behind the check for as long as a node is loading.
    redisOptions: { ...access, ...failingFast, enableReadyCheck: false },
  });
  try {
    await new Promise((resolve, reject) => {
      cluster.on('error', reject).once('close', reject).connect().then(resolve, reject);
    });
    await connectNodes(cluster);
    for (const event of ['ready', 'refresh']) cluster.on(event, () => void connectNodes(cluster));
    return cluster;
  } catch {
    cluster.disconnect();
    throw new StartupError(`The Redis Cluster at ${host}:${port} does not serve all its slots.`);
  }
}

/** `url` names a single server, or any node of a cluster. */
export async function connectRedis(url: string, logger: Logger): Promise<Redis> {
  const address = parseRedisUrl(url);
  const { Redis: Client } = await import('./redis-clients');
  const server = new Client({ ...address, ...failingFast, ...reconnecting });
  const { clustered } = await meet(server);
  if (clustered) server.disconnect();
  const redis = clustered ? await joinCluster(address) : server;
  reportOutages(redis, logger);
  return redis;
}

/**
 * Holds back what is sent until this turn of the event loop ends, so that the commands of many moves
 * share a system call, and Redis one sync of its disk. The driver's own pipelining would go round
 * `reportOutages`. A cluster, which has a connection for each node, sends at once.
 */
export function gathering(redis: Redis): Redis {
  if (redis.status === 'ready' && 'stream' in redis && redis.stream.writableCorked === 0) {
    const { stream } = redis;
    stream.cork();
    setImmediate(() => stream.uncork());
  }
  return redis;
}

type Argument = string | number | Buffer;

/** All of `keys` must share a hash tag, and the script may touch no others. */
export type Script<Reply> = (redis: Redis, keys: string[], values?: Argument[]) => Promise<Reply>;

export function defineScript<Reply>(lua: string): Script<Reply> {
  const name = `script${createHash('sha1').update(lua).digest('hex')}`;
  return (redis, keys, values = []) => {
    if (!(name in redis)) redis.defineCommand(name, { lua });
    const command = Reflect.get(redis, name) as (...call: Argument[]) => Promise<Reply>;
    return command.call(redis, keys.length, ...keys, ...values);
  };
}
