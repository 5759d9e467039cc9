import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { eventually, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedisCluster } from '@reverse-hangman/shared/node/testing/redis-cluster';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { roomsSchema } from '../../rooms/room';
import { collectionIn } from '../collections';
import { openStore, readEntries } from '../open';
import {
  change,
  club,
  clubsIn,
  everything,
  manyIds,
  recordOf,
  storeContract,
  storedGame,
} from '../testing/contract';
import { replicasContract } from '../testing/replicas-contract';
import { listed, someEntries, upkeepContract } from '../testing/upkeep-contract';
import { shardOf } from './shards';
import { openRedisStore, redisEntries } from './store';

const dataDir = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

const unavailable = { code: 'service-unavailable' };

describe.each([
  ['a single Redis', startRedis],
  ['a Redis Cluster', startRedisCluster],
])('the store on %s', (name, start) => {
  let server, redis, second;
  const onEachNode = (ask) => Promise.all((redis.nodes?.() ?? [redis]).map(ask));

  beforeAll(async () => {
    server = await start();
    redis = await connectRedis(server.url, testKit().logger);
    second = await connectRedis(server.url, testKit().logger);
  });
  afterAll(async () => {
    redis.disconnect();
    second.disconnect();
    await server.remove();
  });
  beforeEach(() => onEachNode((node) => node.flushall()));

  describe('as any store', () => storeContract(() => () => openRedisStore(redis)));
  describe('in its upkeep', () =>
    upkeepContract(async () => ({
      store: await openRedisStore(redis),
      entries: () => redisEntries(second),
    })));
  describe('between replicas', () => replicasContract(() => [redis, second]));

  test('a new connection serves many calls at once', async () => {
    const fresh = await connectRedis(server.url, testKit().logger);
    const answers = Promise.all(manyIds.map((id) => fresh.exists(`rh:${id}`)));
    expect(await answers.finally(() => fresh.disconnect())).toEqual(manyIds.map(() => 0));
  });

  test('gives back the game that it saved, unless Redis has another of that revision', async () => {
    const [one, other] = [await openRedisStore(redis), await openRedisStore(second)];
    const saved = change('a', 1, { state: 'first' });
    await one.games.create(storedGame('a'));
    await one.games.save(saved);
    expect(await one.games.load('a')).toBe(saved.game);

    // As when a failover has lost the write.
    await onEachNode((node) => node.flushall());
    await other.games.create(storedGame('a'));
    await other.games.save(change('a', 1, { state: 'second' }));
    expect(await one.games.load('a')).toMatchObject({ revision: 1, state: 'second' });
  });

  test('takes all that the embedded store holds, and gives it back', async () => {
    const folder = join(dataDir, name);
    const [embedded, shared] = [await openStore(folder, null), await openStore(folder, redis)];
    for (const entry of someEntries) await embedded.put(entry);
    for await (const entry of readEntries(folder, null)) await shared.put(entry);
    await embedded.clear();
    for await (const entry of readEntries(folder, redis)) await embedded.put(entry);

    expect(await listed(readEntries(folder, null))).toEqual(someEntries);
    await embedded.close();
  });

  test('spreads games over every node, and leaves nothing of them behind', async () => {
    const store = await openRedisStore(redis);
    const { games, outbox } = store;
    await Promise.all(
      manyIds.map(async (id, at) => {
        const fields = { opponent: 'online', seats: [{ players: [{ id: `player-${at}` }] }] };
        await games.create(storedGame(id, { ...fields, clock: { deadline: 1 } }));
        await clubsIn(store).save(club(id, 0));
        if (at % 2) await games.save(change(id, 1, { ...fields, key: 'k', record: recordOf(id) }));
      }),
    );
    const held = await onEachNode(async (node) => (await node.keys('rh:*:game:*')).length);
    expect(Math.min(...held)).toBeGreaterThanOrEqual(45 / held.length);

    await games.expire(1000);
    await Promise.all(
      manyIds.flatMap((id) => [clubsIn(store).remove(club(id, 0)), outbox.markDelivered(id)]),
    );
    const left = (await onEachNode((node) => node.keys('*'))).flat();
    expect(left).toEqual(['rh:games:layout']);
    expect(await outbox.undelivered(everything)).toEqual([]);
  });

  test('the rooms and the outbox of layout 1 are backed up as they are, and taken over in order', async () => {
    const ids = manyIds.slice(0, 20);
    const roomOf = (code) => ({
      ...{ format: 1, code, version: 3, visibility: 'public', wakeAt: 5, removedIds: [] },
      members: [{ player: { id: `in-${code}` }, awaySince: null }],
    });
    for (const [at, id] of ids.entries()) {
      const { prefix } = shardOf(id);
      await redis.hset(`${prefix}:room:${id}`, {
        version: 3,
        room: JSON.stringify(roomOf(id)),
        opened: at,
      });
      await redis.zadd(`${prefix}:rooms`, 5, id);
      await redis.zadd(`${prefix}:findable`, at, id);
      const entry = await redis.xadd(`${prefix}:outbox`, '*', 'game', id, 'at', at, 'bytes', 30);
      await redis.hset(`${prefix}:records`, {
        [`record ${id}`]: JSON.stringify(recordOf(id)),
        [`entry ${id}`]: entry,
      });
    }
    await redis.set('rh:games:layout', 1);
    const backedUp = await listed(redisEntries(redis));

    const [store] = await Promise.all([redis, second].map(openRedisStore));
    const rooms = collectionIn(store.documents, roomsSchema);
    expect([backedUp.length, await listed(redisEntries(redis))]).toEqual([40, backedUp]);
    expect(await rooms.list('public', everything)).toEqual(ids.toReversed().map(roomOf));
    expect(await store.outbox.undelivered(everything)).toEqual(ids.map(recordOf));
    await store.clear();
    expect((await onEachNode((node) => node.keys('*'))).flat()).toEqual(['rh:games:layout']);
  });

  test('refuses what a newer version has written', async () => {
    const { games } = await openRedisStore(redis);
    await games.create(storedGame('g', { format: 99 }));
    await expect(games.load('g')).rejects.toThrow('Stored state has format 99.');

    await redis.set('rh:games:layout', 99);
    await expect(openRedisStore(redis)).rejects.toThrow(/written by a newer version/);
    await expect(listed(redisEntries(redis))).rejects.toThrow(/written by a newer version/);
  });

  test('a full Redis takes no part of a move, is not ready, and can still be emptied', async () => {
    const store = await openRedisStore(redis);
    await store.games.create(storedGame('g'));
    await store.put({ type: 'record', record: recordOf('over') });
    await onEachNode((node) => node.config('SET', 'maxmemory', 1));
    try {
      await expect(store.games.save(change('g', 1))).rejects.toMatchObject(unavailable);
      await expect(store.checkReady()).rejects.toMatchObject(unavailable);
      expect([await store.games.movesOf('g'), await store.outbox.lease.take()]).toEqual([[], true]);
      await store.outbox.markDelivered('over');
      await store.games.expire(1000);
      expect(await store.isEmpty()).toBe(true);
    } finally {
      await onEachNode((node) => node.config('SET', 'maxmemory', 0));
    }
  });

  test('keeps every acknowledged move when Redis is killed, and applies none twice', async () => {
    const store = await openRedisStore(redis);
    const victim = server.nodes?.[1] ?? server;
    await Promise.all(manyIds.map((id) => store.games.create(storedGame(id))));
    const acknowledged = manyIds.map(() => 0);
    let killed = false;
    const playing = manyIds.map(async (id, at) => {
      while (!killed && (await store.games.save(change(id, acknowledged[at] + 1))))
        acknowledged[at]++;
    });
    const ends = Promise.allSettled(playing);
    await eventually(() => expect(Math.min(...acknowledged)).toBeGreaterThan(3));
    await victim.kill();
    await expect(store.checkReady()).rejects.toMatchObject(unavailable);
    killed = true;
    const failures = (await ends).filter(({ status }) => status === 'rejected');
    expect(new Set(failures.map(({ reason }) => reason.code))).toEqual(new Set([unavailable.code]));

    await victim.start();
    await eventually(() => store.checkReady());

    const all = server.nodes ?? [server];
    await Promise.all(all.map((node) => node.kill()));
    await expect(store.games.load(manyIds[0])).rejects.toMatchObject(unavailable);
    await Promise.all(all.map((node) => node.start()));
    await eventually(() => store.checkReady());
    for (const [at, id] of manyIds.entries()) {
      const { version } = await store.games.load(id);
      expect([acknowledged[at], acknowledged[at] + 1]).toContain(version);
      expect((await store.games.movesOf(id)).map(({ move }) => move.n)).toEqual(
        Array.from({ length: version }, (_, before) => before + 1),
      );
    }
  });
});
