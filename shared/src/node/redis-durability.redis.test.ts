import { noteInRedis } from './notes';
import { connectRedis } from './redis';
import { replication, requireDurable } from './redis-durability';
import { siteIdName } from './site';
import { eventually, testKit } from './testing/kit';
import { startRedisCluster } from './testing/redis-cluster';
import { startRedis } from './testing/redis-server';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function connected(starting) {
  const server = await starting;
  const { logger, log } = testKit();
  const redis = await connectRedis(server.url, logger);
  cleanUps.push(server.remove, () => redis.disconnect());
  return { server, redis, logger, messages: () => log.map((line) => JSON.parse(line).msg) };
}

const hidden = ['--rename-command', 'CONFIG', ''];

test.each([
  [['--appendfsync', 'everysec'], /would lose acknowledged moves/],
  [['--appendonly', 'no', ...hidden], /would lose acknowledged moves/],
  [['--maxmemory-policy', 'allkeys-lru', ...hidden], /would drop games/],
])('a Redis with %j is refused', async (options, sentence) => {
  const { redis, logger } = await connected(startRedis(options));
  await expect(requireDurable(redis, logger)).rejects.toThrow(sentence);
});

test("one that has the site's id is taken with a warning, unless it evicts", async () => {
  const { redis, logger, messages } = await connected(startRedis(['--appendonly', 'no']));
  await noteInRedis(redis, siteIdName).write('ours');
  await requireDurable(redis, logger);
  expect(messages()).toEqual([expect.stringMatching(/would lose acknowledged moves/)]);

  await redis.config('SET', 'maxmemory-policy', 'allkeys-lru');
  await expect(requireDurable(redis, logger)).rejects.toThrow(/would drop games/);
});

test('one that keeps a log, and hides how often it syncs that, is taken with a warning', async () => {
  const { redis, logger, messages } = await connected(startRedis(hidden));
  await requireDurable(redis, logger);
  expect(messages()).toEqual([expect.stringMatching(/does not tell/)]);
});

test('a replica stands in for the disk, and is waited for while it keeps up', async () => {
  const quickly = ['--repl-diskless-sync-delay', '0'];
  const { server, redis, logger, messages } = await connected(
    startRedis(['--appendonly', 'no', ...quickly]),
  );
  const replica = await connected(
    startRedis(['--replicaof', '127.0.0.1', new URL(server.url).port]),
  );
  await eventually(async () => expect(await redis.wait(1, 10)).toBe(1));
  await eventually(() => requireDurable(redis, logger));
  const reachReplicas = replication(redis, logger);

  await replica.redis.client('PAUSE', 100, 'WRITE');
  await redis.set('rh:move', 1);
  await reachReplicas('rh:move');
  expect(await replica.redis.get('rh:move')).toBe('1');

  process.kill(replica.server.pid(), 'SIGSTOP');
  await redis.set('rh:move', 2);
  await reachReplicas('rh:move');
  expect(messages()).toEqual([expect.stringMatching(/is behind/)]);
});

test("in a cluster, it is the key's own node that is asked", async () => {
  const { redis, logger } = await connected(startRedisCluster());
  await requireDurable(redis, logger);
  const nodes = redis.nodes('master');
  await Promise.all(nodes.map((node) => node.config('RESETSTAT')));
  await redis.set('rh:move', 1);
  await replication(redis, logger)('rh:move');
  const ran = await Promise.all(nodes.map((node) => node.info('commandstats')));
  expect(ran.map((stats) => stats.includes('cmdstat_info:'))).toEqual(
    ran.map((stats) => stats.includes('cmdstat_set:')),
  );
});
