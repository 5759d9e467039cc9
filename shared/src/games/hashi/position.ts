// What can be seen of the bridges on a board, without knowing its solution.
import { at, type Bridge } from './board';
import { otherEnd, pairOf, spanOf, type Layout } from './layout';

/** By pair: how many bridges it has. */
export type Counts = readonly number[];

export const noBridges = ({ pairs }: Layout): number[] => pairs.map(() => 0);

export const bridgesOf = (layout: Layout, counts: Counts): Bridge[] =>
  counts.flatMap((count, pair) => (count > 0 ? [{ ...spanOf(layout, pair), count }] : []));

/** Passes over a bridge that has no place on this board. */
export function countsOf(layout: Layout, bridges: readonly Bridge[]): number[] {
  const counts = noBridges(layout);
  for (const bridge of bridges) {
    const pair = pairOf(layout, bridge);
    if (pair !== undefined) counts[pair] = bridge.count;
  }
  return counts;
}

/** By island: how many bridges it still needs. Below 0, it has too many. */
export const needsOf = ({ islands, pairsAt }: Layout, counts: Counts): number[] =>
  islands.map(({ n }, island) =>
    at(pairsAt, island).reduce((need, pair) => need - at(counts, pair), n),
  );

/** A pair whose bridge is in this one's way. */
export const crossedBy = (layout: Layout, counts: Counts, pair: number): number | undefined =>
  at(layout.pairs, pair).crosses.find((other) => at(counts, other) > 0);

/** The islands, in the groups that bridges connect. */
export function groupsOf({ islands, pairs, pairsAt }: Layout, counts: Counts): number[][] {
  const unseen = new Set(islands.keys());
  const groups: number[][] = [];
  for (const first of unseen) {
    const group = [first];
    unseen.delete(first);
    for (const island of group) {
      for (const pair of at(pairsAt, island)) {
        const next = otherEnd(at(pairs, pair), island);
        if (at(counts, pair) > 0 && unseen.delete(next)) group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The groups that can take no more bridges, though they are not the whole board. */
export function closedOff(layout: Layout, counts: Counts): number[][] {
  const needs = needsOf(layout, counts);
  const groups = groupsOf(layout, counts);
  if (groups.length === 1) return [];
  return groups.filter((group) => group.every((island) => at(needs, island) <= 0));
}

/** For bridges of which none crosses another. */
export const isSolved = (layout: Layout, counts: Counts): boolean =>
  needsOf(layout, counts).every((need) => need === 0) && groupsOf(layout, counts).length === 1;
