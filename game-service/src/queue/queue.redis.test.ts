import { connectRedis } from '@reverse-hangman/shared/node/redis';
import { countersOnRedis } from '@reverse-hangman/shared/node/counters';
import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startRedis } from '@reverse-hangman/shared/node/testing/redis-server';
import { createPauses } from './pauses';
import { ticketsOnRedis } from './tickets';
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

test('games that are called off count once, at every replica, and each from the third pauses for longer', async () => {
  const replicas = [0, 1].map(() => createPauses(countersOnRedis(redis)));
  const minutes = [];
  for (let count = 0; count < 4; count++) {
    for (const replica of count % 2 ? replicas : replicas.toReversed())
      await replica.noteCallOff('ada', `game-${count}`);
    minutes.push(Math.ceil((await replicas[0].secondsLeft('ada')) / 60));
  }
  expect(minutes).toEqual([0, 0, 5, 10]);
});
