import { at, pointOf, type Board, type Point, type Span } from './board';

/** Two islands that see each other, by their indices. `from` is the left or the upper one. */
export interface Pair {
  from: number;
  to: number;
  horizontal: boolean;
  /** The pairs that cannot have a bridge while this one has. */
  crosses: number[];
}

/** A board with all the places where a bridge can go. Their order is part of stored games. */
export interface Layout extends Board {
  /** By their second island, and the horizontal one first. */
  pairs: Pair[];
  /** By island: the pairs that it belongs to. */
  pairsAt: number[][];
  /** By `y * width + x`: the island there. */
  islandByCell: Map<number, number>;
}

export function layoutOf({ width, height, islands }: Board): Layout {
  const pairs: Pair[] = [];
  const pairsAt = islands.map((): number[] => []);
  const lastInColumn = new Map<number, number>();
  const spannedBy = new Map<number, number>();

  function join(from: number, to: number, horizontal: boolean): void {
    const crosses: number[] = [];
    const pair = pairs.push({ from, to, horizontal, crosses }) - 1;
    at(pairsAt, from).push(pair);
    at(pairsAt, to).push(pair);

    const step = horizontal ? 1 : width;
    for (let cell = cellOf(from) + step; cell < cellOf(to); cell += step) {
      const other = spannedBy.get(cell);
      spannedBy.set(cell, pair);
      if (other === undefined) continue;
      crosses.push(other);
      at(pairs, other).crosses.push(pair);
    }
  }

  const cellOf = (island: number): number => at(islands, island).y * width + at(islands, island).x;

  islands.forEach(({ x, y }, island) => {
    if (islands[island - 1]?.y === y) join(island - 1, island, true);
    const above = lastInColumn.get(x);
    if (above !== undefined) join(above, island, false);
    lastInColumn.set(x, island);
  });

  const islandByCell = new Map(islands.map((_island, index) => [cellOf(index), index]));
  return { width, height, islands, pairs, pairsAt, islandByCell };
}

export const islandAt = (layout: Layout, [x, y]: Point): number | undefined =>
  x >= 0 && x < layout.width ? layout.islandByCell.get(y * layout.width + x) : undefined;

export const otherEnd = ({ from, to }: Pair, island: number): number =>
  island === from ? to : from;

export const pairBetween = (layout: Layout, one: number, other: number): number | undefined =>
  at(layout.pairsAt, one).find((pair) => otherEnd(at(layout.pairs, pair), one) === other);

/** The pair that a span stands for, whichever end it starts from. */
export function pairOf(layout: Layout, span: Span): number | undefined {
  const [from, to] = [islandAt(layout, span.from), islandAt(layout, span.to)];
  return from === undefined || to === undefined ? undefined : pairBetween(layout, from, to);
}

export function spanOf({ pairs, islands }: Layout, pair: number): Span {
  const { from, to } = at(pairs, pair);
  return { from: pointOf(at(islands, from)), to: pointOf(at(islands, to)) };
}
