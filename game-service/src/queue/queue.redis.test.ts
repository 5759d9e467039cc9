import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { ticketsOnRedis } from './redis-tickets';
import { queueContract } from './testing/contract';

const server = await startRedis();
const redis = await connectRedis(server.url, testKit().logger);
afterAll(() => {
  redis.disconnect();
  return server.remove();
});

async function openTickets(leaseMs) {
  await redis.flushall();
  return [ticketsOnRedis(redis, leaseMs), ticketsOnRedis(redis, leaseMs)];
}

queueContract(() => openTickets(200));

test('one replica at a time is the pairer', async () => {
  const [here, there] = await openTickets(60_000);
  expect([await here.isPairer(), await there.isPairer(), await here.isPairer()]).toEqual([
    true,
    false,
    true,
  ]);
});
