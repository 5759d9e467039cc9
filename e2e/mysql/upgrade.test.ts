import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { command, succeeds } from '../testing/backups';
import { scratchFolder, startServer } from '../testing/processes';
import { clockOf, expectSameAnswers, expectToGoOn, folderOf } from '../upgrade/checks';
import { expectMultiplied, killMidway, multiplyGames } from '../upgrade/cut-short';
import { connectMysql, loadMysql, loadRedis, readFixture } from '../upgrade/fixture';

const mysql = process.env.TEST_MYSQL_URL;
if (!mysql) throw new Error('Run this with the mysql project.');
const redises = [];
afterAll(() => Promise.all(redises.map((redis) => redis.remove())));

async function emptyStores(name) {
  const admin = await connectMysql(mysql);
  await admin.query(`CREATE DATABASE ${name}`);
  await admin.end();
  const redis = await startRedis();
  redises.push(redis);
  return { DATABASE_URL: `${mysql}/${name}`, REDIS_URL: redis.url };
}

test('two servers that start at once on MySQL and Redis of format 1 answer as the killed one did', async () => {
  const site = readFixture('format-1.mysql-redis');
  const env = await emptyStores('upgraded');
  await loadMysql(env.DATABASE_URL, site.mysql);
  await loadRedis(env.REDIS_URL, site.redis);

  const [one, other] = await Promise.all(
    [1, 2].map(() => startServer({ ...env, ...folderOf(site) })),
  );
  await expectSameAnswers(one.url, site);
  await expectToGoOn(other.url, site);
  await Promise.all([one.kill(), other.kill()]);
});

test('a backup of format 1 goes into MySQL and Redis, answers as its site did, and plays on', async () => {
  const site = readFixture('format-1.folder');
  const env = { ...(await emptyStores('restored')), DATA_DIR: scratchFolder(), ...clockOf(site) };
  expect(await command(env, 'restore', 'e2e/testing/format-1.backup')).toEqual(
    succeeds(/into MySQL at \S+ and Redis at /),
  );
  const server = await startServer(env);
  await expectSameAnswers(server.url, site);
  await expectToGoOn(server.url, site);
  await server.kill();
});

test('a migration that is killed midway is finished by two servers at once', async () => {
  const site = readFixture('format-1.mysql-redis');
  const env = await emptyStores('killed');
  await loadMysql(env.DATABASE_URL, [...site.mysql, multiplyGames]);
  await loadRedis(env.REDIS_URL, site.redis);
  const connection = await connectMysql(env.DATABASE_URL);
  const count = async (table) =>
    (await connection.query(`SELECT COUNT(*) AS n FROM ${table}`))[0][0].n;

  await killMidway({ ...env, ...folderOf(site) }, site, count);
  const servers = await Promise.all([1, 2].map(() => startServer({ ...env, ...folderOf(site) })));
  await expectMultiplied(servers[0].url, site, count);
  await Promise.all([connection.end(), ...servers.map((server) => server.kill())]);
});
