// A board is drawn in cells: the island at [x, y] has its centre at x, y.
import { at, type Board } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';

export interface Spot {
  x: number;
  y: number;
}

export interface Box extends Spot {
  width: number;
  height: number;
}

const shore = 0.8;

export const boxOf = ({ width, height }: Pick<Board, 'width' | 'height'>): Box => ({
  x: -shore,
  y: -shore,
  width: width - 1 + 2 * shore,
  height: height - 1 + 2 * shore,
});

export const distance = (one: Spot, other: Spot): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

export function endsOf({ islands, pairs }: Layout, pair: number): [Spot, Spot] {
  const { from, to } = at(pairs, pair);
  return [at(islands, from), at(islands, to)];
}

export const viewBoxOf = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;

const radii = new WeakMap<Layout, number>();

/** Islands in touching cells are drawn small enough to leave room for a bridge. */
export function radiusOf(layout: Layout): number {
  const touches = (pair: number): boolean => distance(...endsOf(layout, pair)) === 1;
  const radius = radii.get(layout) ?? ([...layout.pairs.keys()].some(touches) ? 0.33 : 0.54);
  radii.set(layout, radius);
  return radius;
}
