/** `[x, y]`: x runs right and y down, from 0. */
export type Point = [number, number];

export interface Island {
  x: number;
  y: number;
  /** How many bridges it needs, from 1 to 8. */
  n: number;
}

export interface Board {
  width: number;
  height: number;
  /** Row by row, from the top left. */
  islands: Island[];
}

export interface Span {
  from: Point;
  to: Point;
}

export interface Bridge extends Span {
  count: number;
}

export const maxBridges = 2;

export const pointOf = ({ x, y }: Island): Point => [x, y];

/** For an index that the board itself has given. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`There is no item ${index} of ${items.length}.`);
  return item;
}

/** From its cells, row by row, with 0 for water. */
export const boardOf = (width: number, height: number, cells: readonly number[]): Board => ({
  width,
  height,
  islands: cells.flatMap((n, cell) =>
    n > 0 ? [{ x: cell % width, y: Math.floor(cell / width), n }] : [],
  ),
});
