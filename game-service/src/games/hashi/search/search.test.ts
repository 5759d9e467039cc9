import { boardOf } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { bridgesOf, crossedBy, isSolved } from '@reverse-hangman/shared/games/hashi/position';
import { orThrow } from '@reverse-hangman/shared/result';
import { pick, seededRandom } from '../../random';
import { search } from './search';
import { bruteForce, scattered, textOf } from './testing/boards';

const layoutFor = (text) => layoutOf(orThrow(parseBoard(text)));
const filled = (side, n) => layoutOf(boardOf(side, side, Array(side * side).fill(n)));

/** A budget in steps, which is the same on every machine. */
const steps = (most) => () => most-- <= 0;

const searchFor = (layout, options) =>
  search(layout, { most: 2, isOutOfTime: steps(200_000), ...options });

const isSolution = (layout, counts) =>
  isSolved(layout, counts) &&
  counts.every((count, pair) => count === 0 || crossedBy(layout, counts, pair) === undefined);

test.each([
  ['a double bridge between the only two islands', '2.2', 1],
  ['touching islands', '121', 1],
  ['a ring, and not two halves', '2.2/.../2.2', 1],
  ['a ring with two ways to double it', '3.3/.../3.3', 2],
  ['an odd sum', '1.2', 0],
  ['a third bridge', '3.3', 0],
  ['a diagonal', '1./.1', 0],
  ['a crossing', '.1.../1.2.2/.2..2', 0],
  ['too few bridges to connect all', '1.1/.../1.1', 0],
])('%s', (_, text, count) => {
  const { solutions, gaveUp } = searchFor(layoutFor(text));
  expect([solutions.length, gaveUp]).toEqual([count, false]);
});

test('agrees with a brute force, also when some bridges have to stay', () => {
  const random = seededRandom(1);
  const seen = [0, 0, 0];
  for (let round = 0; round < 400; round++) {
    const [width, height] = [pick([3, 4, 5, 6], random), pick([3, 4, 5, 6], random)];
    const { board } = scattered(width, height, { density: 0.55, loops: random() }, random);
    if (board.islands.length < 2) continue;
    if (round % 2 === 0)
      for (const island of [pick(board.islands, random), pick(board.islands, random)])
        island.n += island.n > 2 ? -1 : 1;

    const layout = layoutOf(board);
    const atLeast = layout.pairs.map(() =>
      round % 3 === 0 && random() < 0.1 ? pick([1, 2], random) : 0,
    );
    const all = bruteForce(board).filter((text) =>
      bridgesOf(layout, atLeast).every((bridge) =>
        [bridge.count, 2].some((count) => text.includes(textOf([{ ...bridge, count }]))),
      ),
    );

    const { solutions, gaveUp } = searchFor(layout, { atLeast });
    const found = new Set(solutions.map((counts) => textOf(bridgesOf(layout, counts))));
    expect([solutions.length, found.size, gaveUp]).toEqual([
      Math.min(all.length, 2),
      solutions.length,
      false,
    ]);
    for (const text of found) expect(all).toContain(text);
    seen[solutions.length]++;
  }
  expect(Math.min(...seen)).toBeGreaterThan(30);
});

test.each([
  [20, 0.7],
  [34, 0.8],
])('finds two solutions on a crowded board of side %i', (side, density) => {
  const random = seededRandom(side);
  let drawn;
  do drawn = scattered(side, side, { density, loops: 0.1 }, random);
  while (!drawn.isConnected);

  const layout = layoutOf(drawn.board);
  const { solutions } = searchFor(layout);
  expect(solutions.map((counts) => isSolution(layout, counts))).toEqual([true, true]);
  expect(solutions[0]).not.toEqual(solutions[1]);
});

test('sees that a round trip cannot take in an odd number of cells', () => {
  expect(searchFor(filled(25, 2))).toEqual({ solutions: [], gaveUp: false });
});

test('stops at the first solution if asked to', () => {
  expect(searchFor(filled(6, 2), { most: 1 }).solutions).toHaveLength(1);
});

test('whenever time runs out, it says so and keeps what it has found', () => {
  const layout = filled(4, 2);
  const { solutions } = searchFor(layout);
  const kept = new Set();
  for (let budget = 0; ; budget++) {
    const findings = searchFor(layout, { isOutOfTime: steps(budget) });
    expect(findings.solutions).toEqual(solutions.slice(0, findings.solutions.length));
    expect(findings.gaveUp).toBe(findings.solutions.length < 2);
    if (!findings.gaveUp) break;
    kept.add(findings.solutions.length);
  }
  expect([...kept]).toEqual([0, 1]);
});
