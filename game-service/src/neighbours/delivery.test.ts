import { ProblemError } from '@reverse-hangman/shared/problems';
import { createDelivery } from './delivery';

const numbers = Array.from({ length: 120 }, (_, number) => number);
const without = (left) => numbers.filter((id) => !left.includes(id));

/** `history.problemWith` and `history.away` may be changed between runs. */
function delivery(problemWith = (_id) => null, replayOf = (_id) => '', onRated = undefined) {
  const waiting = new Set(numbers);
  const history = { problemWith, away: false, batches: [], offers: [] };
  const clock = { now: 0 };
  const outbox = {
    undelivered: async ({ skip, take }) =>
      [...waiting]
        .slice(skip, skip + take)
        .map((id) => ({ summary: { id }, replay: replayOf(id) })),
    markDelivered: async (id) => waiting.delete(id),
  };
  async function json(method, _path, { body }) {
    if (history.away) throw new ProblemError('service-unavailable', 'Away.');
    if (method === 'GET') return;
    const ids = body.map(({ summary }) => summary.id);
    history.offers.push(ids);
    const code = ids.map(history.problemWith).find(Boolean);
    if (code) throw new ProblemError(code, 'Refused.');
    history.batches.push(ids);
    return { ratingChanges: ids.filter((id) => id === 7).map((gameId) => ({ gameId })) };
  }
  const deliver = createDelivery({ json }, { onRated, gatherMs: 1, now: () => clock.now });
  const run = () => deliver(outbox, new AbortController().signal).catch((error) => error);
  return { history, waiting, clock, outbox, run };
}

test('games go in batches, in order', async () => {
  const { history, waiting, run } = delivery();
  expect(await run()).toBeUndefined();
  expect(history.batches).toEqual([
    numbers.slice(0, 50),
    numbers.slice(50, 100),
    numbers.slice(100),
  ]);
  expect(waiting.size).toBe(0);
});

test('games that end one after another are gathered, but the first goes at once', async () => {
  const { history, waiting, outbox, run } = delivery();
  const { undelivered } = outbox;
  const ending = [0, 1, 2, 3, 4];
  waiting.clear();
  outbox.undelivered = (range) => {
    if (ending.length > 0) waiting.add(ending.shift());
    return undelivered(range);
  };
  await run();
  expect(history.batches).toEqual([[0], [1, 2], [3, 4]]);
});

test('long replays make short batches, and a huge one goes alone', async () => {
  const lengths = [100_000, 100_000, 100_000, 5_000_000];
  const { history, run } = delivery(undefined, (id) => 'A'.repeat(lengths[id] ?? 0));
  await run();
  expect(history.batches.slice(0, 4)).toEqual([[0, 1], [2], [3], numbers.slice(4, 50)]);
});

test.each(['invalid-request', 'too-large', 'internal-error', 'service-unavailable'])(
  'games that always end in %s stay, and hold up no other',
  async (code) => {
    const bad = [0, 41, 42, 43, 44, 45, 119];
    const { history, waiting, run } = delivery((id) => bad.includes(id) && code);
    for (let runs = 0; runs < 8; runs++) expect(await run()).toBeInstanceOf(Error);
    expect([...waiting]).toEqual(bad);
    expect(history.batches.flat()).toEqual(without(bad));
  },
);

test('a refused game is named, offered alone and ever less often, and taken in the end', async () => {
  const { history, waiting, clock, run } = delivery((id) => id === 7 && 'internal-error');
  expect((await run()).message).toBe('History does not take the game 7.');

  const offeredAt = [];
  for (clock.now = 0; clock.now < 30_000; clock.now += 1000) {
    history.offers = [];
    await run();
    if (history.offers.length > 0) offeredAt.push(clock.now);
  }
  expect(offeredAt).toEqual([2000, 6000, 14_000]);

  waiting.add(500);
  Object.assign(history, { problemWith: () => null, offers: [] });
  expect([await run(), history.offers]).toEqual([undefined, [[7], [500]]]);
});

test('in an outage nothing overtakes what was not delivered', async () => {
  const { history, waiting, run } = delivery(
    (id) => id === 60 && (history.away = true) && 'service-unavailable',
  );
  expect(await run()).toMatchObject({ code: 'service-unavailable' });
  expect([...waiting]).toEqual(numbers.slice(50));
});

test('the order survives a time in which history answers but can store nothing', async () => {
  const { history, run } = delivery(() => 'internal-error');
  for (let runs = 0; runs < 20; runs++) await run();
  history.problemWith = () => null;
  expect([await run(), history.batches.flat()]).toEqual([undefined, numbers]);
});

test('a replica that loses the lease sends no more, even if it could have it back', async () => {
  const { history, outbox, run } = delivery(undefined, () => 'A'.repeat(100_000));
  const answers = [true, true, false];
  outbox.lease = { take: async () => answers.shift() ?? true, release: async () => null };
  await run();
  expect(history.batches).toEqual([[0, 1]]);
});

test('a game stays in the outbox until its new ratings have been passed on', async () => {
  const rated = [];
  const { waiting, run } = delivery(undefined, undefined, async (change, { summary }) => {
    if (rated.push([change.gameId, summary.id]) === 1) throw new Error('killed');
  });
  expect([(await run()).message, waiting.has(7)]).toEqual(['killed', true]);
  await run();
  expect([rated, waiting.size]).toEqual([
    [
      [7, 7],
      [7, 7],
    ],
    0,
  ]);
});
