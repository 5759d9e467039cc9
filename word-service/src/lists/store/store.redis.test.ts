import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { anUpload, keepsUploads, tablesOf } from '../../testing/upload-store-contract';
import { uploadsInRedis } from './redis';

const server = await startRedis();
const redis = await connectRedis(server.url, testKit().logger);
beforeEach(() => redis.flushall());
afterAll(() => {
  redis.disconnect();
  return server.remove();
});
const open = () => uploadsInRedis(redis);

keepsUploads(open, open);

test('no key holds an id, and each has a hash tag', async () => {
  const upload = anUpload();
  await open().add(upload, tablesOf(10));
  for (const key of await redis.keys('*')) {
    expect(key).toMatch(/^rh:(\{uploads\}:.+|upload:\{[\da-f]{32}\})$/);
    expect(key).not.toContain(upload.id.slice(-32));
  }
  await open().remove(upload.id);
  expect(await redis.keys('*')).toEqual(['rh:{uploads}:totals']);
});

test('the tables of a replica that died in mid-upload are removed, but only after an hour', async () => {
  let looks = 0;
  await new Promise((isWritten) => {
    const dieAtTheEnd = async () => ++looks === 2 && new Promise(() => isWritten());
    void open().add(anUpload(), tablesOf(10), dieAtTheEnd);
  });
  await open().tidy();
  expect([await open().all(), (await redis.keys('rh:upload:*')).length]).toEqual([[], 1]);
  await uploadsInRedis(redis, () => Date.now() + 3_600_000).tidy();
  expect(await redis.keys('*')).toEqual([]);
});
