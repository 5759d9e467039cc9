import { readdirSync } from 'node:fs';
import { eventually, testSecret } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { admin } from '../testing/admins';
import { scratchFolder, startEntry, startServer } from '../testing/processes';

const redis = await startRedis();
afterAll(() => redis.remove());

test('of several machines one makes each backup, and the admin sees it from any', async () => {
  const env = { REDIS_URL: redis.url, AUTH_SECRET: testSecret, DATA_DIR: scratchFolder() };
  const head = await admin((await startServer(env)).url, env);
  const folders = [scratchFolder(), scratchFolder()];
  const machines = await Promise.all(
    folders.map((BACKUP_DIR) =>
      startEntry(['dist/cli.js', 'schedule-backups'], {
        ...env,
        BACKUP_DIR,
        BACKUP_SCHEDULE: '*/2 * * * * *',
      }),
    ),
  );
  const names = () => folders.flatMap((folder) => readdirSync(folder));
  await eventually(() => expect(names().length).toBeGreaterThan(3));
  expect(await Promise.all(machines.map((machine) => machine.kill()))).toEqual([0, 0]);

  const hours = names().map((name) => Math.floor(/T(\d{6})Z\.backup$/.exec(name)[1] / 2));
  expect(hours).toEqual([...new Set(hours)]);
  await head.get('/admin/overview/backups').expect(200, /"lastGood":{.*"lastFailed":null/);
});
