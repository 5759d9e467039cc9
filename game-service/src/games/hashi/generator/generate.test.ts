import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { makeBoardId, parseBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import { crossedBy, isSolved } from '@reverse-hangman/shared/games/hashi/position';
import { pick, seededRandom } from '../../random';
import { levelByTheBook } from '../testing/by-the-book';
import { countSolutions } from '../testing/count-solutions';
import { generate } from './generate';

const several = (count, shape) => {
  const random = seededRandom(shape.width);
  return Array.from({ length: count }, () => generate(shape, random));
};

function hasWater({ width, height, islands }, across, down) {
  for (let left = 0; left + across <= width; left++)
    for (let top = 0; top + down <= height; top++)
      if (!islands.some(({ x, y }) => x >= left && x < left + across && y >= top && y < top + down))
        return true;
  return false;
}

test('a thousand boards each have exactly one solution, and the level asked for', () => {
  const random = seededRandom(1);
  const faulty = Array.from({ length: 1000 }).flatMap((_, index) => {
    // Counting by trial grows steeply with the size, so only every tenth board is a larger one.
    const side = () => pick(index % 10 ? [5, 6, 7] : [8, 10, 12, 15], random);
    const shape = { width: side(), height: side(), difficulty: pick(difficulties, random) };
    const { board } = generate(shape, random);
    const isSound = countSolutions(board) === 1 && levelByTheBook(board) === shape.difficulty;
    return isSound ? [] : [makeBoardId(board)];
  });
  expect(faulty).toEqual([]);
});

describe.each(difficulties)('%s', (difficulty) => {
  test.each([
    [5, 5],
    [5, 30],
    [30, 5],
    [12, 17],
    [30, 30],
  ])('at %i×%i', (width, height) => {
    for (const { board, solution } of several(2, { width, height, difficulty })) {
      const layout = layoutOf(board);
      expect(levelByTheBook(board)).toBe(difficulty);
      expect(isSolved(layout, solution)).toBe(true);
      expect(
        solution.filter((count, pair) => count && crossedBy(layout, solution, pair) >= 0),
      ).toEqual([]);
      expect(parseBoardId(makeBoardId(board))).toEqual({ ok: true, value: board });

      const [xs, ys] = ['x', 'y'].map((axis) => board.islands.map((island) => island[axis]));
      expect([Math.min(...xs), Math.max(...xs)]).toEqual([0, width - 1]);
      expect([Math.min(...ys), Math.max(...ys)]).toEqual([0, height - 1]);
      const lengths = layout.pairs.map(({ from, to }) => xs[to] - xs[from] + ys[to] - ys[from]);
      expect(lengths).not.toContain(1);
    }
  });
});

test.each([
  { side: 7, islands: 12, square: 4, strip: [3, 6] },
  { side: 15, islands: 36, square: 5, strip: [4, 14] },
  { side: 30, islands: 85, square: 7, strip: [5, 26] },
])(
  'a board of side $side has about $islands islands, and no square of water of side $square',
  ({ side, islands, square, strip: [short, long] }) => {
    for (const { board } of several(15, { width: side, height: side, difficulty: 'normal' })) {
      expect(Math.abs(board.islands.length / islands - 1)).toBeLessThan(0.2);
      expect(hasWater(board, square, square)).toBe(false);
      expect(hasWater(board, short, long) || hasWater(board, long, short)).toBe(false);
    }
  },
);

test('boards differ, use every number, and most have a loop', () => {
  const made = several(60, { width: 12, height: 12, difficulty: 'normal' });
  const numbers = made.flatMap(({ board }) => board.islands.map(({ n }) => n));
  const withLoop = made.filter(
    ({ board, solution }) => solution.filter(Boolean).length >= board.islands.length,
  );
  expect(new Set(made.map(({ board }) => makeBoardId(board))).size).toBe(60);
  expect(new Set(numbers)).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8]));
  expect(withLoop.length).toBeGreaterThan(45);
});

test('the same chance makes the same board, even one that never varies', () => {
  const shape = { width: 9, height: 6, difficulty: 'hard' };
  expect(generate(shape, () => 0)).toEqual(generate(shape, () => 0));
  expect(generate(shape, () => 0)).not.toEqual(generate(shape, () => 0.5));
});
