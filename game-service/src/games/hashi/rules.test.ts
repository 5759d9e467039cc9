import { limits } from '@reverse-hangman/shared/limits';
import { hashi } from './game';
import { bridge, race, ring, square, table } from './testing/table';

describe('a bridge', () => {
  test.each([
    [[0, 2], [4, 2], 1, 'That would cross the bridge between [2, 0] and [2, 4].'],
    [[0, 0], [2, 0], 3, 'Two islands are joined by 0, 1 or 2 bridges, not by 3.'],
    [[0, 0], [2, 0], -1, 'Two islands are joined by 0, 1 or 2 bridges, not by -1.'],
    [[0, 0], [4, 4], 1, 'A bridge runs horizontally or vertically, never diagonally.'],
    [[0, 0], [4, 0], 1, 'A bridge cannot pass over the island between [0, 0] and [4, 0].'],
    [[0, 0], [1, 0], 1, 'There is no island at [1, 0].'],
    [[5, 1], [0, 0], 1, 'There is no island at [5, 1].'],
    [[0, 0], [0, 0], 1, 'A bridge joins two different islands.'],
  ])('from %j to %j, %i times, is refused', async (from, to, count, detail) => {
    const game = (await table({ boardId: ring })).play(bridge([2, 0], [2, 4]));
    expect(game.attempt(bridge(from, to, count)).refusal).toEqual({
      code: 'illegal-bridge',
      detail,
    });
  });

  test('is set from either end, may overfill an island, and can be taken away', async () => {
    const game = await table({ boardId: ring });
    game.play([bridge([2, 0], [0, 0], 2), bridge([0, 0], [0, 2], 2)]);
    expect(game.play(bridge([0, 2], [0, 0], 0)).view().bridges).toEqual([
      { from: [0, 0], to: [2, 0], count: 2 },
    ]);
    expect(game.play({ type: 'restart' }).view().bridges).toEqual([]);
  });
});

describe('a game alone', () => {
  const around = (across, down) => [
    ...[0, 2].map((y) => bridge([0, y], [2, y], across)),
    ...[0, 2].map((x) => bridge([x, 0], [x, 2], down)),
  ];

  test.each([
    [2, 1],
    [1, 2],
  ])('is won by any solution: %i across and %i down', async (across, down) => {
    const game = (await table({ boardId: square })).wait(61_000).play(around(across, down));
    expect(game.result()).toEqual({ winners: [0], reason: 'solved' });
    expect(game.view()).toMatchObject({
      unique: false,
      solution: game.view().bridges,
      racers: [{ status: 'solved', progress: 100, timeMs: 61_000, correct: 6 }],
    });
  });

  test('is not won by islands that are all full, but in two groups', async () => {
    const game = (await table({ boardId: '3x3m2:2a2c2a2' })).play(around(2, 0));
    expect([game.result(), game.view().racers[0].progress]).toEqual([null, 99]);
  });

  test('that is given up has no winner, and shows the solution', async () => {
    const game = (await table({ width: 7 })).resign(0);
    expect(game.result()).toEqual({ winners: [], reason: 'resignation' });
    expect(game.view().solution).toHaveLength(game.solution.length);
  });
});

describe('a race', () => {
  test('takes no move during its countdown, and times a solution from the end of that', async () => {
    const game = await table({ width: 7 }, [false, false]);
    expect(game.attempt(game.solution[0]).refusal.code).toBe('wrong-phase');
    game.wait(3000).timeOut().wait(500).play(game.solution);
    expect(game.view().racers[0].timeMs).toBe(500);
  });

  test('goes on for the places, until nobody is left', async () => {
    const game = await race(3);
    game.play(game.solution, 2);
    expect([game.toMove(), game.places()]).toEqual([
      [0, 1],
      [null, null, 1],
    ]);
    game.resign(0).play(game.solution, 1);
    expect([game.result(), game.places()]).toEqual([{ winners: [2], reason: 'solved' }, [3, 2, 1]]);
  });

  test('ends with the first solution, if it is not for places', async () => {
    const game = await race(2, { width: 7, playForPlaces: false });
    expect(game.play(game.solution, 1).result()).toEqual({ winners: [1], reason: 'solved' });
  });

  test('is won by the last one left', async () => {
    const game = (await race(3)).resign(1);
    expect(game.result()).toBeNull();
    expect(game.resign(0).result()).toEqual({ winners: [2], reason: 'resignation' });
  });

  test('waits for people, and never for the computer', async () => {
    const game = (await table({ width: 7 }, [false, true, true])).timeOut();
    expect(game.play(game.solution, 1).result()).toBeNull();
    expect(game.play(game.solution, 0).result()).toEqual({ winners: [1], reason: 'solved' });
  });

  test('goes to the most correct bridges at the time limit; a pair with too many counts none', async () => {
    const game = await race(4);
    const single = game.solution.find(({ count }) => count === 1);
    const double = game.solution.find(({ count }) => count === 2);
    game
      .play({ ...single, count: 2 }, 0)
      .play(single, 1)
      .play({ ...double, count: 1 }, 2);
    game.play(double, 3).resign(3).timeOut();
    expect(game.view().racers.map(({ correct }) => correct)).toEqual([0, 1, 1, 2]);
    expect(game.places()).toEqual([3, 1, 1, 4]);
    expect(game.result()).toEqual({ winners: [1, 2], reason: 'timeout' });
  });

  test('is a draw if all are level at the time limit', async () => {
    expect((await race(2)).timeOut().result()).toEqual({ winners: [], reason: 'draw' });
  });

  test("gives each seat its own moves, so that none can use up another's", async () => {
    const game = await race(2, { boardId: square });
    game.play(Array(limits.hashiMovesPerSeat).fill({ type: 'restart' }));
    expect(game.attempt(game.solution[0]).refusal.code).toBe('too-large');
    expect(game.play(game.solution, 1).places()).toEqual([null, 1]);
  });
});

test.each([
  [{ width: 7 }, 0, 59_999, 'solved', 1, 1],
  [{ width: 7 }, 1, 60_000, 'solved-with-hints', 2, 0],
  [{ boardId: square }, 0, 86_400_000, 'solved', 60, 0],
])(
  '%j with %i hints in %i ms counts as %s',
  async (settings, hints, ms, outcome, points, bests) => {
    const game = await table(settings);
    if (hints > 0) await game.hint();
    game.wait(ms).play(game.solution);
    const { rounds, solves } = hashi.facts(game.state, [{ players: [{ id: 'ada' }] }]);
    expect(rounds).toMatchObject([{ guesserId: 'ada', outcome, points }]);
    expect(solves).toHaveLength(bests);
  },
);
