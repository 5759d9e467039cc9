import { limits } from '@reverse-hangman/shared/limits';
import { createThinkingPool } from './pool';
import { workWith } from './thought';

test('searches hold up no quick work, and one too many is refused at once', async () => {
  const pool = createThinkingPool(new URL('testing/gated-worker.js', import.meta.url));
  const work = workWith(pool.think);
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const search = () => work('hashi', { gate }, 'search');

  const searches = Array.from({ length: limits.searchesAtOnce }, search);
  await expect(search()).rejects.toMatchObject({ code: 'service-unavailable' });
  expect(await work('hashi', {}, 'quick')).toEqual({ done: true });

  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  await Promise.all(searches);
  expect(await search()).toEqual({ done: true });
  await pool.close();
});

test('a review holds up no move', async () => {
  const pool = createThinkingPool(new URL('testing/gated-worker.js', import.meta.url));
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const reviews = Array.from({ length: 4 }, () =>
    pool.think({ question: { about: 'round', task: { gate } } }),
  );
  expect(await pool.think({ question: { about: 'move', task: {} } })).toEqual({ done: true });

  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  await Promise.all(reviews);
  await pool.close();
});
