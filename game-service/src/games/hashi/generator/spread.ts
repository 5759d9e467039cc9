// How many islands a board has, and how evenly they lie.
import type { Board } from '@reverse-hangman/shared/games/hashi/board';
import { usualIslands } from '@reverse-hangman/shared/games/hashi/terms';

const { floor, min, sqrt } = Math;

export interface Size {
  width: number;
  height: number;
}

/** The usual distance from one island to the next. */
export const spacingOf = (size: Size): number =>
  sqrt((size.width * size.height) / usualIslands(size));

/** The largest stretch of water that a board may have: the side of a square, and a rectangle's cells. */
const waterLimits = (size: Size): { side: number; cells: number } => ({
  side: floor(2 * spacingOf(size) - 0.5),
  cells: floor(1.5 * usualIslands(size)),
});

function hasOpenWater(board: Board): boolean {
  const { side, cells } = waterLimits(board);
  const islandAbove = Array<number>(board.width).fill(-1);
  for (let y = 0; y < board.height; y++) {
    for (const island of board.islands) if (island.y === y) islandAbove[island.x] = y;
    for (let right = 0; right < board.width; right++) {
      for (let width = 1, height = y + 1; width <= right + 1 && height > 0; width++) {
        height = min(height, y - (islandAbove[right + 1 - width] ?? y));
        if (min(width, height) > side || width * height > cells) return true;
      }
    }
  }
  return false;
}

const reachesAllEdges = ({ width, height, islands }: Board): boolean =>
  [0, width - 1].every((edge) => islands.some(({ x }) => x === edge)) &&
  [0, height - 1].every((edge) => islands.some(({ y }) => y === edge));

export const isWellSpread = (board: Board): boolean =>
  reachesAllEdges(board) && !hasOpenWater(board);
