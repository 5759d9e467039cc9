import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { runEntry, startServer } from '../testing/processes';

const redis = await startRedis();
afterAll(() => redis.remove());

test('two servers that each have a history of their own do not share a Redis', async () => {
  const env = { REDIS_URL: redis.url, AUTH_SECRET: 'one secret for both, and long enough' };
  const first = await startServer(env);

  const second = runEntry(['dist/cli.js', 'serve'], env);
  expect(await second.closed).toBe(1);
  expect(second.stderr).toMatch(/^Another server .* the same DATABASE_URL\.\n$/);

  await first.kill('SIGKILL');
  await startServer(env);
}, 60_000);
