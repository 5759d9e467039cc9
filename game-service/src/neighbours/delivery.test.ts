import { ProblemError } from '@reverse-hangman/shared/problems';
import { deliverOutbox } from './delivery';

const numbers = Array.from({ length: 1200 }, (_, number) => number);

async function deliver(problemWith) {
  const waiting = new Set(numbers);
  const batches = [];
  const outbox = {
    undelivered: async ({ skip, take }) =>
      [...waiting].slice(skip, skip + take).map((id) => ({ summary: { id } })),
    markDelivered: async (id) => waiting.delete(id),
  };
  async function json(_method, _path, { body }) {
    const ids = body.map(({ summary }) => summary.id);
    const code = ids.map(problemWith).find(Boolean);
    if (code) throw new ProblemError(code, 'Refused.');
    batches.push(ids);
  }
  const error = await deliverOutbox(outbox, { json }, new AbortController().signal).catch(
    (thrown) => thrown,
  );
  return { batches, waiting: [...waiting], code: error?.code };
}

test('games go in batches, in order', async () => {
  expect(await deliver(() => null)).toEqual({
    batches: [numbers.slice(0, 500), numbers.slice(500, 1000), numbers.slice(1000)],
    waiting: [],
  });
});

test('a game that history refuses stays, and holds up no other', async () => {
  const bad = [0, 41, 42, 1199];
  const { batches, waiting, code } = await deliver((id) => bad.includes(id) && 'invalid-request');
  expect([waiting, code]).toEqual([bad, 'invalid-request']);
  expect(batches.flat()).toEqual(numbers.filter((id) => !bad.includes(id)));
});

test('in an outage nothing overtakes what was not delivered', async () => {
  expect(await deliver((id) => id === 600 && 'service-unavailable')).toMatchObject({
    waiting: numbers.slice(500),
    code: 'service-unavailable',
  });
});
