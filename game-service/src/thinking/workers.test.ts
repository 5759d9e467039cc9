import { startWorkers } from './workers';

const patient = 60_000;
const asking = (task) => ({ question: { task } });
const late = { code: 'service-unavailable' };

let workers, gate;
beforeEach(() => {
  workers = startWorkers(new URL('testing/counting-worker.js', import.meta.url), 1);
  gate = new Int32Array(new SharedArrayBuffer(4));
});
afterEach(() => workers.close());

test('callers who give up stop no worker, and what has not begun is dropped', async () => {
  expect(await workers.run(asking({}), patient)).toBe(1);
  await Promise.all(
    [{ gate }, {}].map((task) =>
      expect(workers.run(asking(task), patient, 10)).rejects.toMatchObject(late),
    ),
  );
  Atomics.store(gate, 0, 1);
  Atomics.notify(gate, 0);
  expect(await workers.run(asking({}), patient)).toBe(3);
});

test('a worker that overruns its own budget is replaced', async () => {
  expect(await workers.run(asking({}), patient)).toBe(1);
  await expect(workers.run(asking({ gate }), 10, patient)).rejects.toMatchObject(late);
  expect(await workers.run(asking({}), patient)).toBe(1);
});
