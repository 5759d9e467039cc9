import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';
import { busySite, carry, command, fails, succeeds } from '../testing/backups';
import { scratchFolder, startServer } from '../testing/processes';

const mysql = process.env.TEST_MYSQL_URL;
if (!mysql) throw new Error('Run this with the mysql project.');
const admin = await createConnection({
  uri: mysql,
  allowPublicKeyRetrieval: true,
  multipleStatements: true,
});
afterAll(() => admin.end());

test('a site moves to MySQL in its own DATA_DIR, and from there under load back to SQLite', async () => {
  await admin.query(
    'CREATE DATABASE moved; CREATE TABLE moved.Neighbour (id INT); INSERT INTO moved.Neighbour VALUES (7)',
  );
  const site = await busySite();
  await site.server.kill();
  const file = join(scratchFolder(), 'site.backup');
  expect(await command(site.env, 'backup', file)).toEqual(succeeds(/3 finished games/));

  const env = { ...site.env, DATABASE_URL: `${mysql}/moved`, TZ: 'Asia/Kolkata' };
  expect(await command(env, 'restore', file)).toEqual(succeeds(/into MySQL at /));
  expect((await admin.query('SELECT id FROM moved.Neighbour'))[0]).toEqual([{ id: 7 }]);
  for (const args of [['serve'], ['accounts', 'list']])
    expect(await command(site.env, ...args)).toEqual(fails(/^The history in .* set DATABASE_URL/));

  const server = await startServer(env);
  await site.expectSeenAt(server.url);
  const back = await carry({ env, server }, {});
  await site.expectAt(back.server.url);
});
