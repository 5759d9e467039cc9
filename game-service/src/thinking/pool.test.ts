import { limits } from '@reverse-hangman/shared/limits';
import { createThinkingPool } from './pool';
import { shutGate } from './testing/gate';

const done = { done: true };
const thirty = Array.from({ length: 30 }, (_none, pupil) => `pupil ${pupil}`);

let pool;
beforeEach(() => {
  pool = createThinkingPool(new URL('testing/gated-worker.js', import.meta.url));
});
afterEach(() => pool.close());

const ask = (caller, lane, task = {}) => pool.think({ caller, lane, question: { task } });

test('thirty callers in each slow lane are all served, and hold up no move', async () => {
  const { gate, open } = shutGate();
  const waiting = ['deep', 'study', 'review', 'search'].flatMap((lane) =>
    thirty.map((pupil) => ask(pupil, lane, { gate })),
  );
  expect(await ask('bystander', 'quick')).toEqual(done);
  open();
  expect(await Promise.all(waiting)).toEqual(Array(120).fill(done));
});

test('one search too many is refused to its caller alone', async () => {
  const { gate, open } = shutGate();
  const own = Array.from({ length: limits.searchesAtOnce }, () => ask('ada', 'search', { gate }));
  await expect(ask('ada', 'search')).rejects.toMatchObject({ code: 'rate-limited' });
  const other = ask('ben', 'search');
  open();
  await Promise.all(own);
  expect(await other).toEqual(done);
});
