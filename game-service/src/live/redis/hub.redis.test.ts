import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { eventually, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedisCluster } from '@reverse-hangman/shared/node/testing/redis-cluster';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { hubContract } from '../testing/hub-contract';
import { openRedisHub } from './hub';

const kit = testKit({ derive: () => Buffer.from('the same secret') });

async function openReplica(url) {
  const redis = await connectRedis(url, kit.logger);
  const hub = await openRedisHub(redis, kit);
  return { redis, hub, close: () => hub.close().then(() => redis.disconnect()) };
}

describe.each([
  ['one server', startRedis],
  ['a cluster', startRedisCluster],
])('on %s', (_name, start) => {
  let server, replicas;
  const atTwo = (make) => replicas.map(({ hub }) => make(hub));
  beforeAll(async () => {
    server = await start();
    replicas = [await openReplica(server.url), await openReplica(server.url)];
  });
  afterAll(async () => {
    await Promise.all(replicas.map((replica) => replica.close()));
    await server.remove();
  });

  hubContract(atTwo);

  test('a change that was stored and never published is heard all the same', async () => {
    const [, there] = atTwo((hub) => hub.channel('unpublished', async (key) => [`${key} now`]));
    expect(await new Promise((resolve) => there.subscribe('game', resolve))).toBe('game now');
  });

  test('a replica that comes and goes is no outage, and takes its visitors with it', async () => {
    const [{ hub }] = replicas;
    const presence = hub.presence('passing');
    const before = await hub.uptime(Date.now)();
    const third = await openReplica(server.url);
    await third.hub.presence('passing').enter('room', 'ada');
    expect(await presence.at('room')).toEqual(['ada']);
    expect(await third.hub.uptime(Date.now)()).toBe(before);
    await third.close();
    await eventually(async () => expect(await presence.at('room')).toEqual([]));
  });

  test('after Redis has come back, presence and subscriptions are as they should be', async () => {
    const [here, there] = atTwo((hub) => hub.presence('outage'));
    const [speaker, hearer] = atTwo((hub) => hub.channel('outage', async () => []));
    const heard = [];
    await there.enter('room', 'stays');
    const leave = await there.enter('room', 'leaves');
    await hearer.subscribe('before', () => heard.push('before'));

    const nodes = server.nodes ?? [server];
    await Promise.all(nodes.map((node) => node.kill()));
    const downAt = Date.now();
    await Promise.all([leave(), there.enter('room', 'comes')]);
    await hearer.subscribe('during', () => heard.push('during'));
    await expect(here.at('room')).rejects.toMatchObject({ code: 'service-unavailable' });
    await Promise.all(nodes.map((node) => node.start()));

    await eventually(async () => expect(await here.at('room')).toEqual(['stays', 'comes']));
    await eventually(() => {
      for (const key of ['before', 'during']) speaker.publish(key, null);
      expect(new Set(heard)).toEqual(new Set(['before', 'during']));
    });
    expect(await replicas[0].hub.uptime(Date.now)()).toBeGreaterThan(downAt);
  });

  test('presence is rebuilt after Redis has lost everything', async () => {
    const [here, there] = atTwo((hub) => hub.presence('flushed'));
    await there.enter('room', 'ada');
    const { redis } = replicas[0];
    await Promise.all((redis.nodes?.() ?? [redis]).map((node) => node.flushall()));
    await eventually(async () => expect(await here.at('room')).toEqual(['ada']));
  });
});
