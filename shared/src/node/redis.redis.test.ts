import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { connectRedis, defineScript, parseRedisUrl } from './redis';
import { eventually, testKit } from './testing/kit';
import { freePort, startRedis } from './testing/redis-server';

const password = 'p@ss/wörd';
const unavailable = { name: 'ProblemError', code: 'service-unavailable' };
const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function guardedServer(options = []) {
  const server = await startRedis(['--requirepass', password, ...options]);
  cleanUps.push(server.remove);
  const urlWith = (secret) => server.url.replace('//', `//:${encodeURIComponent(secret)}@`);
  return { ...server, urlWith };
}

async function connected(options = [], database = '') {
  const server = await guardedServer(options);
  const { logger, log } = testKit();
  const redis = await connectRedis(server.urlWith(password) + database, logger);
  cleanUps.push(() => redis.disconnect());
  return { server, redis, log, messages: () => log.map((line) => JSON.parse(line).msg) };
}

const refusalOf = (url) =>
  connectRedis(url, testKit().logger).catch(({ name, message }) => `${name}: ${message}`);

test.each([
  ['redis://cache', { host: 'cache', port: 6379, db: 0 }],
  ['redis://[::1]:7000/3', { host: '::1', port: 7000, db: 3 }],
  [
    'rediss://ada:a%2Fb@cache/',
    {
      host: 'cache',
      port: 6379,
      db: 0,
      username: 'ada',
      password: 'a/b',
      tls: { servername: 'cache' },
    },
  ],
])('reads %s', (url, address) => {
  expect(parseRedisUrl(url)).toEqual(address);
});

test.each(['redis://', 'redis://ada:12/34@cache', 'redis://:100%@cache', 'redis://cache?db=1'])(
  'refuses %s without repeating it',
  (url) => {
    expect(() => parseRedisUrl(url)).toThrow(/^REDIS_URL must look like redis:\/\/user:password@/);
  },
);

test('a Redis that cannot be used stops the start with a sentence', async () => {
  const server = await guardedServer();
  const redis = `StartupError: Redis at ${new URL(server.url).host}`;
  const refused = `${redis} does not accept the user name and password in REDIS_URL.`;

  expect(await refusalOf(server.url)).toBe(refused);
  expect(await refusalOf(server.urlWith('wrong'))).toBe(refused);
  expect(await refusalOf(`${server.urlWith(password)}/99`)).toBe(
    `${redis} has no database with the number in REDIS_URL.`,
  );
  await server.kill();
  expect(await refusalOf(server.urlWith(password))).toBe(
    `${redis} cannot be reached (ECONNREFUSED); check REDIS_URL.`,
  );
});

test('one that is still loading is waited for', async () => {
  const slowly = ['--key-load-delay', '2000', '--loading-process-events-interval-bytes', '1024'];
  const { server, redis } = await connected([...slowly, '--appendonly', 'no']);
  // Loading these would take a minute, so it ends only when the delay is lifted.
  await redis.mset(Array.from({ length: 30_000 }, (_, n) => [`rh:${n}`, randomUUID()]).flat());
  await redis.save();
  await server.kill();

  const loaded = server.start();
  await eventually(() => expect(redis.status).toBe('connect'));
  await expect(redis.get('rh:0')).rejects.toMatchObject(unavailable);
  const connecting = connectRedis(server.urlWith(password), testKit().logger);
  const admin = new Redis(server.urlWith(password), { enableReadyCheck: false });
  cleanUps.push(() => admin.disconnect());
  await eventually(async () =>
    expect((await admin.client('LIST')).match(/^id=/gm)).toHaveLength(3),
  );
  await admin.config('SET', 'key-load-delay', 0);

  const late = await connecting;
  cleanUps.push(() => late.disconnect());
  expect(await late.dbsize()).toBe(30_000);
  await loaded;
});

test('a cluster that has not been put together stops the start', async () => {
  const node = await guardedServer([
    '--cluster-enabled',
    'yes',
    '--cluster-port',
    await freePort(),
  ]);
  expect(await refusalOf(node.urlWith(password))).toMatch(
    /^StartupError: The Redis Cluster at .* does not serve all its slots.$/,
  );
});

test('an outage fails calls, is logged once, and ends by itself in the same database', async () => {
  const { server, redis, log, messages } = await connected([], '/5');
  const count = defineScript(`return redis.call('INCRBY', KEYS[1], ARGV[1])`);
  await count(redis, ['rh:n'], [1]);

  // A Redis that hangs never reads this call, so it could take effect only by being sent again.
  process.kill(server.pid(), 'SIGSTOP');
  await expect(count(redis, ['rh:n'], [10])).rejects.toMatchObject(unavailable);
  await expect(redis.incrby('rh:n', 100)).rejects.toMatchObject(unavailable);
  await server.kill();
  await expect(redis.incrby('rh:n', 1000)).rejects.toMatchObject(unavailable);
  await server.start();

  await eventually(async () => {
    expect(await count(redis, ['rh:n'], [0])).toBe(1);
    expect(messages()).toEqual(['Redis is unavailable', 'Redis is available again']);
  });
  expect(await redis.info('keyspace')).toContain('db5:keys=1');
  expect(log.join('')).not.toContain(password);
});

test('a Redis that has become read-only is unavailable for writes', async () => {
  const { redis } = await connected();
  const primary = await guardedServer();
  await redis.replicaof('127.0.0.1', new URL(primary.url).port);
  await expect(redis.set('rh:n', 1)).rejects.toMatchObject({
    ...unavailable,
    cause: { message: 'Redis: READONLY' },
  });
});

test('a faulty command is no outage, and its error holds none of its values', async () => {
  const { redis, messages } = await connected();
  await redis.set('rh:text', 'x');
  const error = await redis.hset('rh:text', 'word', 'secret').catch((thrown) => thrown);
  expect([error.message.split(' ')[0], { ...error }, messages()]).toEqual(['WRONGTYPE', {}, []]);
});
