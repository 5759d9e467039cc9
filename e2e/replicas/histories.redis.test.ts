import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, testSecret } from '@reverse-hangman/shared/node/testing/kit';
import { freePort, startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { Redis } from 'ioredis';
import { command, fails, succeeds } from '../testing/backups';
import { clockAhead } from '../testing/clock';
import { expectOutagesToCostNoTime } from '../testing/outages';
import { guest, visitor } from '../testing/players';
import { runEntry, scratchFolder, startEntry, startServer } from '../testing/processes';

const redis = await startRedis();
const admin = new Redis(redis.url);
beforeEach(() => admin.flushall());
afterAll(() => (admin.disconnect(), redis.remove()));

const shared = { REDIS_URL: redis.url, AUTH_SECRET: testSecret };
const newSite = () => ({ ...shared, DATA_DIR: scratchFolder() });

test('two histories share no Redis, at once or in turn', async () => {
  const [one, other] = [newSite(), newSite()];
  const first = await startServer(one);
  const refusal = fails(/^The history in \S+ is gone, or is not this site's; .*\.\n$/);
  expect(await command(other, 'serve')).toEqual(refusal);
  await first.kill('SIGKILL');
  expect(await command(other, 'serve')).toEqual(refusal);
  await (await startServer(one)).kill();
});

test('a replica gives no game to another history-service, and none with another clock joins', async () => {
  const startHistory = (env) =>
    startEntry(['dist/history-service.js'], { AUTH_SECRET: testSecret, ...env });
  const [words, own] = await Promise.all([
    startEntry(['dist/word-service.js'], shared),
    startHistory({ PORT: await freePort() }),
  ]);
  const env = { ...shared, WORD_SERVICE_URL: words.url, HISTORY_SERVICE_URL: own.url };
  const replica = await startEntry(['dist/game-service.js'], env);
  async function refusalOf(more) {
    const attempt = runEntry(['dist/game-service.js'], { ...env, ...more });
    return [await attempt.closed, attempt.stderr];
  }
  expect(await refusalOf(clockAhead(60_000))).toEqual([1, expect.stringMatching(/clock differs/)]);

  await own.kill();
  const ada = await guest(replica.url);
  const game = await ada.finish(await ada.start());
  const other = await startHistory({ PORT: new URL(own.url).port });
  await eventually(async () => expect((await fetch(`${replica.url}/readyz`)).status).toBe(503));
  expect(await refusalOf()).toEqual([1, expect.stringMatching(/^The live games in Redis /)]);
  await replica.kill();
  await visitor(other.url, ada.token).get(`/history/${game.id}`).expect(404);
  await Promise.all([words.kill(), other.kill()]);
});

test('a Redis that is emptied stops a start, but not a server that saw it happen', async () => {
  const env = newSite();
  const server = await startServer(env);
  await admin.flushall();
  await eventually(() => expect(server.stderr).toContain('Redis has been emptied'));
  await server.kill();
  await (await startServer(env)).kill();

  await admin.flushall();
  expect(await command(env, 'serve')).toEqual(fails(/^The live games in Redis are gone/));
  expect(await command(env, 'adopt')).toEqual(succeeds(/live games in Redis at \S+ \(empty\)/));
  await (await startServer(env)).kill();
});

test('after a move to Redis, nothing runs on the games that were left behind', async () => {
  const before = { DATA_DIR: scratchFolder() };
  const file = join(scratchFolder(), 'move.backup');
  await (await startServer(before)).kill();
  await command(before, 'backup', file);
  const after = { ...before, REDIS_URL: redis.url };
  expect(await command(after, 'restore', file)).toEqual(succeeds(/^Restored/));

  for (const args of [['serve'], ['backup', `${file}2`]])
    expect(await command(before, ...args)).toEqual(fails(/^The live games in .* set REDIS_URL/));
  await (await startServer(after)).kill();
});

test.each([
  [['~*', '+@all'], /^The user in REDIS_URL may not use channels.*"&rh:\*".*\.\n$/],
  [['~*', '&*', '+@all', '-@scripting'], /^The user in REDIS_URL lacks a right \(.*eval.*\.\n$/],
])('a user with %j is told what is missing', async (rights, sentence) => {
  await admin.acl('SETUSER', 'host', 'reset', 'on', '>secret', ...rights);
  const REDIS_URL = redis.url.replace('//', '//host:secret@');
  expect(await command({ REDIS_URL }, 'serve')).toEqual(fails(sentence));
});

test('neither an outage nor a wrong clock changes the time that is left', () =>
  // Until its heartbeat lapses, a killed server counts as running.
  expectOutagesToCostNoTime(shared, () => sleep(2000)));
