import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { closedOff, needsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { Change } from '../editor/editor';

export type Standing = 'open' | 'finished' | 'overfull' | 'closed-off';

/** The islands at the ends of a change that now have all their bridges. */
export function finishedBy(layout: Layout, { step, position }: Change): number[] {
  const needs = needsOf(layout, position.counts);
  return step
    .map(([pair]) => at(layout.pairs, pair))
    .flatMap(({ from, to }) => [from, to])
    .filter((island) => at(needs, island) === 0);
}

/** By island. */
export function standingsOf(layout: Layout, counts: Counts): Standing[] {
  const groups = closedOff(layout, counts);
  // With nothing left open, the largest group is the mainland that the others are cut off from.
  const isAll = groups.flat().length === layout.islands.length;
  const cutOff = new Set(
    groups
      .sort((a, b) => b.length - a.length)
      .slice(isAll ? 1 : 0)
      .flat(),
  );
  return needsOf(layout, counts).map((need, island) => {
    if (need !== 0) return need < 0 ? 'overfull' : 'open';
    return cutOff.has(island) ? 'closed-off' : 'finished';
  });
}
