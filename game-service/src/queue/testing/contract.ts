import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countersInMemory } from '@reverse-hangman/shared/node/counters';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../engine/engine';
import { seededRandom } from '../../games/random';
import { createChannel, createPresence } from '../../live/hub';
import { openEmbeddedStore } from '../../store/embedded/store';
import { thinkingWorld } from '../../thinking/testing/world';
import { createQueue } from '../queue';

/** `openTickets` gives the empty tickets of two replicas, which for one process are the same. */
export function queueContract(openTickets) {
  let folder, store, time, beforeStart, tickets, queues, blocks;

  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
    store = openEmbeddedStore(join(folder, 'games.sqlite'));
    [time, beforeStart, tickets] = [1000, () => undefined, await openTickets()];
    blocks = [];
    const parts = {
      store: store.games,
      events: createChannel(),
      random: seededRandom(1),
      now: () => time,
      counters: countersInMemory(),
    };
    const engine = createEngine(thinkingWorld(parts));
    // A game without words stands in for the ranked one.
    const start = async (table) => {
      await beforeStart();
      return engine.start({ ...table, kind: 'rock-paper-scissors' });
    };
    queues = tickets.map((own) =>
      createQueue({
        ...parts,
        tickets: own,
        engine: { start },
        presence: createPresence(),
        ratingOf: async () => 1500,
        hasEnded: () => false,
        isBlocked: async (...ids) => blocks.includes(ids.sort().join()),
        awakeSince: async () => 0,
      }),
    );
  });
  afterEach(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });

  const enqueue = (id, replica = 0) =>
    queues[replica].join({ player: { id, name: id, guest: false } }, 'reverse-hangman');
  const statusOf = async (id) => (await queues[1].status(id)).status;
  const tickBoth = () => Promise.all(queues.map((queue) => queue.tick()));

  /** Leaves the first replica in the middle of making a game. Gives what lets it go on. */
  async function pauseInPairing() {
    await Promise.all([enqueue('ada'), enqueue('ben', 1)]);
    return new Promise((paused) => {
      beforeStart = () => new Promise((goOn) => paused(goOn));
      queues[0].tick();
    });
  }

  test('two pairers at once put nobody into two games', async () => {
    for (const own of tickets) own.isPairer = async () => true;
    const ids = Array.from({ length: 20 }, (_none, index) => `player ${index}`);
    await Promise.all(ids.map((id, index) => enqueue(id, index % 2)));
    await tickBoth();
    const statuses = await Promise.all(ids.map((id) => queues[0].status(id)));
    expect(statuses.filter(({ status }) => status !== 'matched')).toEqual([]);
    expect(new Set(statuses.map(({ gameId }) => gameId)).size).toBe(10);
    expect(await tickets[1].count()).toBe(0);
  });

  test('two with a block between them wait, and each is paired with whoever comes next', async () => {
    blocks = ['ada,ben'];
    await Promise.all([enqueue('ada'), enqueue('ben', 1)]);
    await tickBoth();
    expect([await statusOf('ada'), await statusOf('ben')]).toEqual(['waiting', 'waiting']);

    blocks.push('cat,dan');
    await Promise.all([enqueue('cat'), enqueue('dan', 1)]);
    await tickBoth();
    await tickBoth();
    const [ada, ben] = await Promise.all(['ada', 'ben'].map((id) => queues[0].status(id)));
    expect([ada.status, ben.status]).toEqual(['matched', 'matched']);
    expect(ada.gameId).not.toBe(ben.gameId);
  });

  test('a bot is refused', async () => {
    const player = { id: 'robo', name: 'Robo', guest: false, bot: true };
    await expect(queues[0].join({ player }, 'reverse-hangman')).rejects.toMatchObject({
      code: 'forbidden',
    });
    expect(await tickets[0].count()).toBe(0);
  });

  test('a cancellation that comes while the game is being made is told of the game', async () => {
    const goOn = await pauseInPairing();
    const leaving = queues[1].leave('ada');
    expect(await statusOf('ada')).toBe('waiting');
    goOn();
    expect((await leaving).status).toBe('matched');
  });

  test('a cancellation that is confirmed is not matched by a pairer who had read the ticket', async () => {
    await Promise.all([enqueue('ada'), enqueue('ben')]);
    const { all } = tickets[0];
    tickets[0].all = async () => {
      const read = await all();
      expect((await queues[1].leave('ada')).status).toBe('idle');
      return read;
    };
    await queues[0].tick();
    expect([await statusOf('ada'), await statusOf('ben')]).toEqual(['idle', 'waiting']);
  });

  test('a pairer that dies is taken over, with the players that it held', async () => {
    await pauseInPairing();
    beforeStart = () => undefined;
    time += 12_000;
    await eventually(async () => {
      await queues[1].tick();
      expect(await statusOf('ada')).toBe('matched');
    });
  });

  test('players whose game could not be made keep their places', async () => {
    await Promise.all([enqueue('ada'), enqueue('ben')]);
    beforeStart = () => Promise.reject(new Error('no words'));
    await expect(queues[0].tick()).rejects.toThrow('no words');
    beforeStart = () => undefined;
    await queues[0].tick();
    expect(await statusOf('ben')).toBe('matched');
  });

  test('a player has one place, and is told for which game', async () => {
    await enqueue('ada');
    await queues[1].join({ player: { id: 'ada' } }, 'ghost');
    expect(await queues[0].status('ada')).toMatchObject({ status: 'waiting', kind: 'ghost' });
  });

  test('a ticket lasts for 15 s after the last question at any replica', async () => {
    await enqueue('ada');
    time += 14_000;
    await statusOf('ada');
    time += 15_000;
    await tickBoth();
    expect(await tickets[0].count()).toBe(1);
    time += 1;
    await tickBoth();
    expect(await statusOf('ada')).toBe('idle');
  });
}
