// Makes the fixtures of the upgrade tests with a built checkout of a release. Needs MySQL and Redis.
// npx tsx e2e/upgrade/make.ts CHECKOUT format-1
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import Sqlite from 'libsql';
import { startMysqlServer } from '../../scripts/jest/mysql-server.js';
import { clockAhead } from '../testing/clock';
import { visitor } from '../testing/players';
import { answerTo, questionsFor } from './answers';
import {
  connectMysql,
  dumpFolder,
  dumpMysql,
  dumpRedis,
  loadFolder,
  writeFixture,
} from './fixture';
import { tellStory } from './story';

const [checkout, name] = process.argv.slice(2);
const cli = resolve(checkout, 'dist/cli.js');
const scratch = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));

/** From the kill to the next start. */
const pauseMs = 60_000;

/** Holds the history's write lock, until the function that it gives is called. */
async function lockHistory({ DATA_DIR, DATABASE_URL }) {
  if (DATABASE_URL) {
    const mysql = await connectMysql(DATABASE_URL);
    await mysql.query('BEGIN; SELECT * FROM WriteLock FOR UPDATE');
    return () => mysql.end();
  }
  const sqlite = new Sqlite(join(DATA_DIR, 'history.sqlite'), { timeout: 5000 });
  sqlite.exec('BEGIN IMMEDIATE');
  // It stays open, since the last connection to close would tidy the killed server's log away.
  return () => sqlite.exec('ROLLBACK');
}

function siteOn(settings) {
  let [aheadMs, server, unlock] = [0];
  const env = () => ({
    ...settings,
    ...clockAhead(aheadMs),
    PORT: '0',
    DICTIONARY_API_URL: 'off',
    RATE_LIMIT: 'off',
    LOG_LEVEL: 'error',
  });
  const site = {
    now: () => Date.now() + aheadMs,
    command: (...args) => promisify(execFile)(process.execPath, [cli, ...args], { env: env() }),
    async startAt(time) {
      await site.stop('SIGTERM');
      aheadMs = time - Date.now();
      const stdio = ['ignore', 'pipe', 'inherit'];
      server = spawn(process.execPath, [cli, 'serve'], { env: env(), stdio });
      site.url = await new Promise((resolve, reject) => {
        server.once('exit', reject);
        server.stdout.on('data', (text) => {
          const [, url] = /is ready at (http\S+?)\/?\n/.exec(text) ?? [];
          if (url) resolve(url);
        });
      });
    },
    start: (date) => site.startAt(Date.parse(`${date}T12:00:00Z`)),
    stopHistory: async () => (unlock = await lockHistory(settings)),
    async stop(signal) {
      if (server?.kill(signal)) await once(server, 'exit');
      await unlock?.();
      unlock = undefined;
    },
  };
  return site;
}

/** Gives the site as it was killed, and what the release answers once it has caught up from there. */
async function record(settings, whileDown) {
  loadFolder(settings.DATA_DIR, {
    'dictionaries/trees.txt': Buffer.from('birch\nmaple\nwillow\n').toString('hex'),
  });
  const site = siteOn(settings);
  try {
    const story = await tellStory(site);
    await site.stop('SIGKILL');
    const resumesAt = site.now() + pauseMs;
    const stored = { files: dumpFolder(settings.DATA_DIR), ...(await whileDown(site)) };

    await site.startAt(resumesAt);
    for (const id of story.games)
      while ((await visitor(site.url).get(`/history/${id}`)).status === 404) await sleep(100);
    const { next } = (await visitor(site.url).get('/history?limit=3')).body;
    const answers = [];
    for (const question of [...questionsFor(story), ['anybody', `/history?cursor=${next}`]])
      answers.push({ question, answer: await answerTo(site.url, story, question) });
    return { ...story, ...stored, resumesAt, answers };
  } finally {
    await site.stop('SIGKILL');
  }
}

async function recordFolder() {
  const site = await record({ DATA_DIR: join(scratch, 'folder') }, async ({ command }) => {
    await command('backup', `e2e/testing/${name}.backup`, '--overwrite');
  });
  writeFixture(`${name}.folder`, site);
}

async function recordMysqlWithRedis() {
  const [mysql, redis] = await Promise.all([startMysqlServer({ durable: false }), startRedis()]);
  try {
    const admin = await connectMysql(mysql.url);
    await admin.query('CREATE DATABASE site');
    await admin.end();
    const DATABASE_URL = `${mysql.url}/site`;
    const settings = { DATA_DIR: join(scratch, 'mysql'), DATABASE_URL, REDIS_URL: redis.url };
    const site = await record(settings, async () => ({
      redis: await dumpRedis(redis.url, pauseMs),
      mysql: await dumpMysql(DATABASE_URL),
    }));
    writeFixture(`${name}.mysql-redis`, site);
  } finally {
    await Promise.all([mysql.remove(), redis.remove()]);
  }
}

try {
  await recordFolder();
  await recordMysqlWithRedis();
} finally {
  rmSync(scratch, { recursive: true });
}
