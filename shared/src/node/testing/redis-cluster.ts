import { Redis } from 'ioredis';
import { eventually } from './kit';
import { freePort, startRedis } from './redis-server';

const slots = [
  [0, 5460],
  [5461, 10_922],
  [10_923, 16_383],
];

async function startNode() {
  const busPort = await freePort();
  const node = await startRedis(['--cluster-enabled', 'yes', '--cluster-port', busPort]);
  return { ...node, busPort };
}

/** Starts a Redis Cluster of three new nodes on loopback. */
export async function startRedisCluster() {
  const nodes = await Promise.all(slots.map(startNode));
  const clients = nodes.map(({ url }) => new Redis(url));
  const [first] = nodes;
  try {
    for (const [number, client] of clients.entries()) {
      await client.call('CLUSTER', 'ADDSLOTSRANGE', ...slots[number]);
      await client.call('CLUSTER', 'SET-CONFIG-EPOCH', number + 1);
    }
    for (const [number, client] of clients.entries()) {
      for (const { url, busPort } of nodes.slice(number + 1))
        await client.call('CLUSTER', 'MEET', '127.0.0.1', new URL(url).port, busPort);
    }
    await eventually(async () => {
      for (const client of clients) {
        const info = await client.cluster('INFO');
        if (!info.includes('cluster_state:ok')) throw new Error(info);
      }
    });
  } finally {
    for (const client of clients) client.disconnect();
  }
  return {
    url: first.url,
    nodes,
    async remove() {
      await Promise.all(nodes.map((node) => node.remove()));
    },
  };
}
