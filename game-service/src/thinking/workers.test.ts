import { jest } from '@jest/globals';
import { startWorkers } from './pool';
import { shutGate } from './testing/gate';

const budgetMs = 5000;

let workers;
beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  const terms = { what: 'tasks', threads: 1, perCaller: 100, budgetMs };
  workers = startWorkers(new URL('testing/counting-worker.js', import.meta.url), terms);
});
afterEach(async () => {
  await workers.close();
  jest.useRealTimers();
});

/** Gives the number of tasks that the thread has done by then. */
const ask = (caller, task = {}) => workers.run({ caller, question: { task } });

test('who asks a hundred times takes one turn, and the others come in order', async () => {
  const greedy = Array.from({ length: 100 }, () => ask('greedy'));
  expect(await Promise.all([ask('ada'), ask('ben'), ask('cy')])).toEqual([2, 3, 4]);
  expect((await Promise.all(greedy)).at(-1)).toBe(103);
});

test('the time in line is not charged to a budget', async () => {
  const gates = [shutGate(), shutGate(), shutGate()];
  const answers = gates.map(({ gate }, caller) => ask(`${caller}`, { gate }));
  for (const [place, { open }] of gates.entries()) {
    await jest.advanceTimersByTimeAsync(budgetMs - 1);
    open();
    expect(await answers[place]).toBe(place + 1);
  }
});

test('a worker that overruns its budget is replaced', async () => {
  expect(await ask('ada')).toBe(1);
  const late = ask('ada', { gate: shutGate().gate }).catch((error) => error);
  await jest.advanceTimersByTimeAsync(budgetMs);
  expect(await late).toMatchObject({ code: 'service-unavailable' });
  expect(await ask('ada')).toBe(1);
});
