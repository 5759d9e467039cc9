import { setImmediate as nextTurn } from 'node:timers/promises';
import { createFairLine } from './fair-line';

function lineOf(atOnce, perCaller = 10) {
  const line = createFairLine({ what: 'reviews', atOnce, perCaller });
  const begun = [];
  const endings = new Map();
  return {
    begun,
    /** A task is named by its caller's letter and a number. */
    ask: (name) =>
      line.run(name[0], () => {
        begun.push(name);
        return new Promise((resolve, reject) => endings.set(name, { resolve, reject }));
      }),
    async end(name, how = 'resolve') {
      await nextTurn();
      endings.get(name)[how](name);
      await nextTurn();
    },
  };
}

test('who asks once waits for one task of who asks often', async () => {
  const { ask, end, begun } = lineOf(1);
  const answers = ['a1', 'a2', 'a3', 'b1', 'c1', 'b2'].map(ask);
  for (const name of ['a1', 'b1', 'c1', 'a2', 'b2', 'a3']) await end(name);

  expect(begun).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
  expect(await Promise.all(answers)).toEqual(['a1', 'a2', 'a3', 'b1', 'c1', 'b2']);
});

test('a caller with a slow task does not get the other thread as well', async () => {
  const { ask, end, begun } = lineOf(2);
  ['a1', 'b1', 'a2', 'b2', 'b3'].forEach(ask);
  await end('b1');
  await end('b2');

  expect(begun).toEqual(['a1', 'b1', 'b2', 'b3']);
});

test("one caller's tasks are bounded, and others are still served", async () => {
  const { ask, end, begun } = lineOf(1, 2);
  ['a1', 'a2'].forEach(ask);
  await expect(ask('a3')).rejects.toMatchObject({ code: 'rate-limited' });
  void ask('b1');
  await end('a1');
  void ask('a4');
  await end('b1');
  await end('a2');

  expect(begun).toEqual(['a1', 'b1', 'a2', 'a4']);
});

test('a task that fails gives up its turn', async () => {
  const { ask, end, begun } = lineOf(1);
  const failure = expect(ask('a1')).rejects.toBe('a1');
  void ask('b1');
  await end('a1', 'reject');

  await failure;
  expect(begun).toEqual(['a1', 'b1']);
});
