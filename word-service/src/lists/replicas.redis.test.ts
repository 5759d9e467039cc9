import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { bearer, eventually, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { exportLists, importLists, startWordService, wordServiceSettings } from '../service';

const root = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
const place = (name) => ({ DATA_DIR: join(root, name) });
const server = await startRedis();
const redis = await connectRedis(server.url, testKit().logger);
const started = [];
let time = Date.now();

async function start(name, shared = redis) {
  const kit = testKit({ redis: shared });
  const settings = wordServiceSettings.parse({ DICTIONARY_API_URL: 'off', ...place(name) });
  const timing = { now: () => time, pollMs: 1000 };
  started.push(await host(await startWordService(settings, kit, 'dist', timing), kit));
  return started.at(-1).http;
}

const [one, two] = [await start('one'), await start('two')];
const ada = bearer(await testKit().tokens.forPlayer({ id: 'ada', name: 'Ada', guest: true }));
const upload = (http, name = 'Zorps') =>
  http.post(`/api/v1/dictionaries?language=en&name=${name}`).set(ada).send('zorp\nblick');
const check = (http, word, dictionary) =>
  http.post('/api/v1/words/check').send({ word, dictionary });

beforeEach(() => redis.flushall());
afterAll(async () => {
  await Promise.all(started.map((service) => service.close()));
  redis.disconnect();
  await server.remove();
  rmSync(root, { recursive: true });
});

test('edits through two replicas are both kept and seen by both, and leave one set of tables', async () => {
  const { id } = (await upload(one)).body;
  const edit = (http, text) =>
    http
      .patch(`/api/v1/dictionaries/${id}/entries`)
      .set(ada)
      .send({ put: [{ text, clue: text }] });
  for (const http of [one, two]) expect((await check(http, 'quux', id)).body.exists).toBe(false);
  await Promise.all([edit(one, 'Quux').expect(200), edit(two, 'Frob').expect(200)]);
  expect((await check(two, 'quux', id)).body.clue).toBe('Quux');
  expect((await check(one, 'frob', id)).body.clue).toBe('Frob');
  expect(await redis.keys('rh:upload:*')).toHaveLength(1);
});

test('an upload, its deletion and its expiry are seen by every replica', async () => {
  const [{ id }, { id: unused }] = [(await upload(one)).body, (await upload(one, 'Other')).body];
  expect((await check(two, 'zorp', id)).body.exists).toBe(true);
  await one.delete(`/api/v1/dictionaries/${id}`).set(ada).expect(204);
  await check(two, 'zorp', id).expect(404);

  await check(two, 'zorp', unused).expect(200);
  time += limits.uploadIdleDays * 86_400_000;
  await check(two, 'zorp', unused).expect(404);
  // A clock that has just jumped deletes nothing, so a day has to pass.
  await start('three');
  await eventually(async () => expect(await redis.keys('*clock*')).toHaveLength(1));
  time += 86_400_000;
  await start('four');
  await eventually(async () => expect(await redis.keys('rh:upload:*')).toEqual([]));
});

test("a player's quota holds across replicas", async () => {
  const tries = Array.from({ length: limits.uploadsPerPlayer + 6 }, (_, nth) =>
    upload(nth % 2 ? one : two, nth),
  );
  const refusals = (await Promise.all(tries)).flatMap(({ body }) => body.reason ?? []);
  expect(refusals).toEqual(Array(6).fill('quota'));
  expect(await redis.keys('rh:upload:*')).toHaveLength(limits.uploadsPerPlayer);
});

test('a list that is sent to two replicas at once is kept once', async () => {
  const answers = await Promise.all([one, two, one, two].map((http) => upload(http).expect(201)));
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  expect(await redis.keys('rh:upload:*')).toHaveLength(1);
});

test('lists are carried from a folder into Redis, and from there into another folder', async () => {
  mkdirSync(join(root, 'old', 'dictionaries'), { recursive: true });
  writeFileSync(join(root, 'old', 'dictionaries', 'Bäume.de.txt'), 'Eiche');
  const { id, expiresAt } = (await upload(await start('old', null))).body;

  await importLists(place('one'), redis, exportLists(place('old'), null));
  expect((await check(two, 'blick', id)).body.exists).toBe(true);
  await importLists(place('new'), null, exportLists(place('one'), redis));
  const { body } = await (await start('new', null)).get('/api/v1/dictionaries?mine=true').set(ada);
  expect(body.items).toMatchObject([{ id, expiresAt, wordCount: 2 }]);
  expect(readFileSync(join(root, 'new', 'dictionaries', 'Bäume.de.txt'), 'utf8')).toBe('Eiche');
});

test.each(['dictionaries/../auth-secret', 'uploads/abc/words.txt', 'uploads/abc/list.json'])(
  'a stray %s is refused by name',
  async (name) => {
    const files = [{ name, bytes: Buffer.from('{}') }];
    await expect(importLists(place('stray'), null, files)).rejects.toThrow(`${name} is damaged`);
  },
);

test('while Redis is away a list is unavailable, not gone, and bundled words are checked', async () => {
  const { id } = (await upload(one)).body;
  await server.kill();
  expect((await check(two, 'zorp', id).expect(503)).body.code).toBe('service-unavailable');
  await upload(one).expect(503);
  await one.get('/api/v1/dictionaries?mine=true').set(ada).expect(503);
  await one.get('/api/v1/dictionaries').expect(200);
  expect((await check(two, 'clock', 'en')).body.exists).toBe(true);
  expect((await two.get('/readyz').expect(503)).body.checks).toMatchObject({
    redis: { status: 'failed' },
    dataFolder: { status: 'ok' },
  });

  await server.start();
  await eventually(() => two.get('/readyz').expect(200));
  expect((await check(two, 'zorp', id)).body.exists).toBe(true);
});
