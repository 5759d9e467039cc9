import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { busySite, carry, command, fails, succeeds } from '../testing/backups';
import { scratchFolder, startServer } from '../testing/processes';

const redis = await startRedis();
afterAll(() => redis.remove());

test('a site moves into Redis and out of it again, under load, and can be put back', async () => {
  const site = await busySite();
  const onRedis = await carry(site, { REDIS_URL: redis.url });
  await site.expectSeenAt(onRedis.server.url);
  await site.expectAt((await carry(onRedis, {})).server.url);

  await onRedis.server.kill();
  const env = { DATA_DIR: scratchFolder(), REDIS_URL: redis.url };
  expect(await command(env, 'restore', onRedis.file)).toEqual(
    fails(/^Redis at \S+ holds live games/),
  );
  expect(await command(env, 'restore', onRedis.file, '--replace')).toEqual(succeeds(/^Restored/));
  await site.expectAt((await startServer(env)).url);
});
