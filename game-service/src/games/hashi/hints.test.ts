import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { hintFor } from './hints';
import { bridge, race, square, table } from './testing/table';
import { solve } from './work';

const spanIn = ({ from, to }) => ({ from, to });
const following = (hint) => hint.bridges.map((one) => ({ type: 'bridge', ...one }));

test.each([...difficulties.map((difficulty) => ({ width: 9, difficulty })), { boardId: square }])(
  'following the hints solves %j, and only an import needs the search',
  async (settings) => {
    const game = await table(settings);
    const reasons = new Set();
    while (!game.result()) {
      const hint = await game.hint();
      reasons.add(hint.reason);
      game.play(following(hint));
    }
    expect([reasons.has('mistake'), reasons.has('search')]).toEqual([false, 'boardId' in settings]);
  },
);

test('a mistake comes before a wrong mark, and that before a deduction', async () => {
  const game = await table({ width: 7 });
  const single = game.solution.find(({ count }) => count === 1);
  const other = game.solution.find((one) => one !== single);
  const marks = [spanIn(other)];

  game.play({ ...single, count: 2 });
  expect(await game.hint(marks)).toMatchObject({
    reason: 'mistake',
    bridges: [{ ...spanIn(single), count: 1 }],
  });
  game.play(single);
  expect(await game.hint(marks)).toMatchObject({ reason: 'wrong-mark', bridges: marks });
  expect((await game.hint()).reason).toMatch(/fill|share/);
});

test('the same hint counts once, lasts until the next move, and is shown to no spectator', async () => {
  const game = await table({ width: 7 });
  expect(await game.hint()).toEqual(await game.hint());
  expect(game.view('spectator')).toMatchObject({ hints: 1, hint: null, solution: null });
  expect(game.play({ type: 'restart' }).view().hint).toBeNull();
  await game.hint();
  expect(game.view().hints).toBe(2);
});

describe('on a board with several solutions', () => {
  const [top, bottom] = [0, 2].map((y) => bridge([0, y], [2, y], 2));
  const left = bridge([0, 0], [0, 2], 2);

  test.each([top, left])('%j is no mistake, whichever solution was found first', async (move) => {
    const game = (await table({ boardId: square })).play(move);
    expect((await game.hint()).reason).not.toBe('mistake');
  });

  test('bridges that lead to none are mended', async () => {
    const game = (await table({ boardId: square })).play([top, left]);
    const hint = await game.hint();
    expect(hint.reason).toBe('mistake');
    expect((await game.play(following(hint)).hint()).reason).not.toBe('mistake');
  });

  test('a mark is wrong where every solution has a bridge', async () => {
    const game = (await table({ boardId: square })).play(top);
    expect((await game.hint([spanIn(bottom)])).reason).toBe('wrong-mark');
  });

  test('a search that is out of time says so', () => {
    const puzzle = solve(square, () => false).value;
    const gaveUp = { code: 'invalid-board', reason: 'search-gave-up' };
    expect(solve(square, () => true).refusal).toMatchObject(gaveUp);
    const counts = Array.from(puzzle.solution, (count) => (count === '1' ? 2 : 0));
    expect(hintFor({ puzzle, counts, marks: [] }, () => true).refusal).toMatchObject(gaveUp);
  });
});

test('a race has no hints, and a mark needs a pair', async () => {
  await expect((await race(2)).hint()).rejects.toMatchObject({ code: 'forbidden' });
  const alone = await table({ boardId: square });
  await expect(alone.hint([{ from: [0, 0], to: [2, 2] }])).rejects.toMatchObject({
    code: 'illegal-bridge',
  });
});
