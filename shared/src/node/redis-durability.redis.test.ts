import { noteInRedis } from './notes';
import { connectRedis } from './redis';
import { durability, requireDurable } from './redis-durability';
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
  const { logger } = testKit();
  const redis = await connectRedis(server.url, logger);
  cleanUps.push(server.remove, () => redis.disconnect());
  return { server, redis };
}

const hidden = ['--rename-command', 'CONFIG', ''];

test.each([
  [['--appendfsync', 'everysec'], /would lose acknowledged moves/],
  [['--appendonly', 'no', ...hidden], /would lose acknowledged moves/],
  [hidden, /would lose acknowledged moves/],
  [['--maxmemory-policy', 'allkeys-lru', ...hidden], /would drop games/],
])('a Redis with %j is refused', async (options, sentence) => {
  const { redis } = await connected(startRedis(options));
  await expect(requireDurable(redis)).rejects.toThrow(sentence);
});

const unsafe = { code: 'service-unavailable' };

test("one that has the site's id is taken unless it evicts, but acknowledges nothing", async () => {
  const { redis } = await connected(startRedis(['--appendonly', 'no']));
  await noteInRedis(redis, siteIdName).write('ours');
  await requireDurable(redis);
  await expect(durability(redis).ofWrite(siteIdName)).rejects.toMatchObject(unsafe);

  await redis.config('SET', 'maxmemory-policy', 'allkeys-lru');
  await expect(requireDurable(redis)).rejects.toThrow(/would drop games/);
});

test.each([['no'], ['yes']])(
  'with "appendonly %s" and a replica, a write is acknowledged only once the replica has it',
  async (appendonly) => {
    const { server, redis } = await connected(
      startRedis(['--appendonly', appendonly, '--repl-diskless-sync-delay', '0']),
    );
    const replica = await connected(
      startRedis(['--replicaof', '127.0.0.1', new URL(server.url).port]),
    );
    await eventually(async () => expect(await redis.wait(1, 10)).toBe(1));
    await requireDurable(redis);
    const durable = durability(redis);
    const other = await connectRedis(server.url, testKit().logger);
    cleanUps.push(() => other.disconnect());

    process.kill(replica.server.pid(), 'SIGSTOP');
    await redis.set('rh:{a}move', 1);
    await expect(durable.ofWrite('rh:{a}move')).rejects.toMatchObject(unsafe);
    await expect(durability(other).ofAll('rh:{a}move')).rejects.toMatchObject(unsafe);

    process.kill(replica.server.pid(), 'SIGCONT');
    await eventually(() => durability(other).ofAll('rh:{a}move'));
    expect(await replica.redis.get('rh:{a}move')).toBe('1');
  },
);

test("in a cluster, it is the key's own node that is asked", async () => {
  const { redis } = await connected(startRedisCluster());
  await requireDurable(redis);
  const nodes = redis.nodes('master');
  await Promise.all(nodes.map((node) => node.config('RESETSTAT')));
  await redis.set('rh:move', 1);
  await durability(redis).ofWrite('rh:move');
  const ran = await Promise.all(nodes.map((node) => node.info('commandstats')));
  expect(ran.map((stats) => stats.includes('cmdstat_info:'))).toEqual(
    ran.map((stats) => stats.includes('cmdstat_set:')),
  );
});
