import { connectRedis } from './redis';
import { countersOnRedis } from './counters';
import { countersContract } from './testing/counters-contract';
import { eventually, testKit } from './testing/kit';
import { startRedis } from './testing/redis-server';

const server = await startRedis();
const redis = await connectRedis(server.url, testKit().logger);
afterAll(() => {
  redis.disconnect();
  return server.remove();
});

countersContract(() => [countersOnRedis(redis), countersOnRedis(redis)]);

test("what Redis keeps is short, holds nobody's text, and expires", async () => {
  await redis.flushall();
  await countersOnRedis(redis).add(`{Ada}${'a'.repeat(10_000)}`, 60_000);
  const keys = await redis.keys('*');
  expect(keys).toEqual([expect.stringMatching(/^rh:count:[\w-]{22}$/)]);
  expect(await redis.pttl(keys[0])).toBeGreaterThan(0);
});

test.each([
  [
    'hangs',
    () => process.kill(server.pid(), 'SIGSTOP'),
    () => process.kill(server.pid(), 'SIGCONT'),
  ],
  ['is down', server.kill, server.start],
])('while Redis %s a replica counts for itself', async (key, goAway, comeBack) => {
  const [here, there] = [countersOnRedis(redis), countersOnRedis(redis)];
  await there.add(key, 60_000, 101);
  await goAway();
  await here.add(key, 60_000, 3);
  expect((await here.add(key, 60_000)).used).toBe(4);
  await comeBack();
  await eventually(async () => expect((await here.add(key, 60_000, 0)).used).toBeGreaterThan(100));
});
