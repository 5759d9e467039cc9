// Sites that a released version made and was killed on, with what its API answered for them.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { Redis } from 'ioredis';
import { createConnection } from 'mysql2/promise';

const fileOf = (name) => `e2e/testing/${name}`;

export const readFixture = (name) =>
  JSON.parse(brotliDecompressSync(readFileSync(fileOf(name))).toString());

export function writeFixture(name, site) {
  // A write-ahead log has the same pages again and again, far apart.
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(fileOf(name), brotliCompressSync(JSON.stringify(site), { params }));
}

export const dumpFolder = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'hex')]),
  );

export function loadFolder(folder, files) {
  for (const [name, hex] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), hex, 'hex');
  }
}

export const connectMysql = (uri) =>
  createConnection({
    uri,
    allowPublicKeyRetrieval: true,
    multipleStatements: true,
    dateStrings: true,
  });

/** As statements. */
export async function dumpMysql(uri) {
  const mysql = await connectMysql(uri);
  const select = async (sql) => (await mysql.query({ sql, rowsAsArray: true }))[0];
  const statements = ['SET foreign_key_checks = 0'];
  for (const [table] of await select('SHOW TABLES')) {
    const [[, create]] = await select(`SHOW CREATE TABLE ${table}`);
    const rows = await select(`SELECT * FROM ${table}`);
    statements.push(create);
    if (rows.length > 0) statements.push(mysql.format(`INSERT INTO ${table} VALUES ?`, [rows]));
  }
  await mysql.end();
  return statements;
}

export async function loadMysql(uri, statements) {
  const mysql = await connectMysql(uri);
  await mysql.query(statements.join(';'));
  await mysql.end();
}

/** For each type of key: the commands that would write it. Redis's own dumps suit one version only. */
const commandsFor = {
  string: async (redis, key) => [['SET', key, await redis.getBuffer(key)]],
  hash: async (redis, key) => [
    ['HSET', key, ...(await redis.callBuffer('hscan', key, 0, 'COUNT', 1e6))[1]],
  ],
  list: async (redis, key) => [['RPUSH', key, ...(await redis.lrangeBuffer(key, 0, -1))]],
  set: async (redis, key) => [['SADD', key, ...(await redis.smembersBuffer(key))]],
  zset: async (redis, key) => [
    ['ZADD', key, ...(await redis.zrangeBuffer(key, 0, -1, 'WITHSCORES')).reverse()],
  ],
  stream: async (redis, key) =>
    (await redis.xrangeBuffer(key, '-', '+')).map((entry) => ['XADD', key, ...entry.flat()]),
};

/** As commands, with their bytes in Latin-1. Leases and counters that end within `pauseMs` are gone. */
export async function dumpRedis(url, pauseMs) {
  const redis = new Redis(url);
  const commands = [];
  for (const key of (await redis.keys('*')).sort()) {
    const leftMs = await redis.pttl(key);
    if (leftMs !== -1 && leftMs <= pauseMs) continue;
    commands.push(...(await commandsFor[await redis.type(key)](redis, key)));
    if (leftMs > 0) commands.push(['PEXPIRE', key, String(leftMs - pauseMs)]);
  }
  redis.disconnect();
  return commands.map((command) => command.map((part) => Buffer.from(part).toString('latin1')));
}

export async function loadRedis(url, commands) {
  const redis = new Redis(url);
  const bytesOf = (part) => Buffer.from(part, 'latin1');
  await Promise.all(commands.map(([name, ...parts]) => redis.call(name, ...parts.map(bytesOf))));
  redis.disconnect();
}
