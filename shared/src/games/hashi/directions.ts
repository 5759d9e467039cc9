import { at } from './board';
import { otherEnd, type Layout } from './layout';

export const directions = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof directions)[number];

const headings = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

/** Which way a pair leads from one of its islands. */
export function directionOf({ pairs }: Layout, island: number, pair: number): Direction {
  const { from, horizontal } = at(pairs, pair);
  if (horizontal) return island === from ? 'right' : 'left';
  return island === from ? 'down' : 'up';
}

export const pairTowards = (layout: Layout, island: number, way: Direction): number | undefined =>
  at(layout.pairsAt, island).find((pair) => directionOf(layout, island, pair) === way);

/**
 * Where an arrow key leads: to the neighbour, so that every island of a solvable board can be
 * reached, or else to the nearest island on that side.
 */
export function islandTowards(layout: Layout, island: number, way: Direction): number | undefined {
  const pair = pairTowards(layout, island, way);
  if (pair !== undefined) return otherEnd(at(layout.pairs, pair), island);

  const [dx, dy] = headings[way];
  const from = at(layout.islands, island);
  return layout.islands
    .map(({ x, y }, index) => ({
      index,
      ahead: (x - from.x) * dx + (y - from.y) * dy,
      aside: Math.abs((x - from.x) * dy + (y - from.y) * dx),
    }))
    .filter(({ ahead }) => ahead > 0)
    .sort((one, other) => one.ahead + 2 * one.aside - (other.ahead + 2 * other.aside))[0]?.index;
}
