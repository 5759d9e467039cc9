// How many islands a board has, and how evenly they lie.
import type { Board } from '@reverse-hangman/shared/hashi/board';

export interface Size {
  width: number;
  height: number;
}

/** 12 at 7×7, 36 at 15×15 and 85 at 30×30: a larger board has longer bridges. */
export const usualIslands = ({ width, height }: Size): number =>
  Math.max(7, 3.15 * Math.sqrt(width * height) - 10.3);

/** The usual distance from one island to the next. */
export const spacingOf = (size: Size): number =>
  Math.sqrt((size.width * size.height) / usualIslands(size));

/** The side of the largest square of water that a board may have: 3 at 7×7, 6 at 30×30. */
export const widestWater = (size: Size): number => Math.floor(2 * spacingOf(size) - 0.5);

function largestEmptySquare({ width, height, islands }: Board): number {
  // By cell: the side of the empty square that ends there. An extra row and column stay 0.
  const stride = width + 1;
  const sides = new Uint8Array(stride * (height + 1));
  const land = new Uint8Array(sides.length);
  for (const { x, y } of islands) land[(y + 1) * stride + x + 1] = 1;
  let largest = 0;
  for (let cell = stride; cell < sides.length; cell++) {
    if (land[cell] || cell % stride === 0) continue;
    const above = cell - stride;
    const side = 1 + Math.min(sides[cell - 1] ?? 0, sides[above] ?? 0, sides[above - 1] ?? 0);
    sides[cell] = side;
    largest = Math.max(largest, side);
  }
  return largest;
}

const reachesAllEdges = ({ width, height, islands }: Board): boolean =>
  [0, width - 1].every((edge) => islands.some(({ x }) => x === edge)) &&
  [0, height - 1].every((edge) => islands.some(({ y }) => y === edge));

export const isWellSpread = (board: Board): boolean =>
  reachesAllEdges(board) && largestEmptySquare(board) <= widestWater(board);
