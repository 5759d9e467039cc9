// The level `hard`: assume one thing, follow it with `normal`, and see whether it ends badly.
import type { DeadEnd } from '@reverse-hangman/shared/games/hashi/contract';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import { follow } from './island-rules';
import {
  across,
  limit,
  openTo,
  place,
  undoTo,
  type Sketch,
  type SketchIsland,
  type SketchPair,
} from './sketch';

/** That a pair ends with at least, or at most, `count` bridges. */
export interface Assumption {
  pair: SketchPair;
  bound: 'at-least' | 'at-most';
  count: number;
}

export interface Impasse {
  kind: DeadEnd['kind'];
  islands: SketchIsland[];
}

export const allThatAreOpen = (pair: SketchPair): Assumption => ({
  pair,
  bound: 'at-least',
  count: pair.placed + openTo(pair),
});

export const noMore = (pair: SketchPair): Assumption => ({
  pair,
  bound: 'at-most',
  count: pair.placed,
});

export const opposite = ({ pair, bound, count }: Assumption): Assumption =>
  bound === 'at-least'
    ? { pair, bound: 'at-most', count: count - 1 }
    : { pair, bound: 'at-least', count: count + 1 };

export const holdsIn = (solution: Counts, { pair, bound, count }: Assumption): boolean =>
  bound === 'at-least' ? at(solution, pair.index) >= count : at(solution, pair.index) <= count;

export function assume(sketch: Sketch, { pair, bound, count }: Assumption): void {
  if (bound === 'at-least') place(sketch, pair, count - pair.placed);
  else limit(sketch, pair, count);
}

/** The group of an island, if none in it needs a bridge. Walks after `since` have found one that does. */
function finishedGroup(sketch: Sketch, first: SketchIsland, since: number): SketchIsland[] | null {
  if (first.need > 0 || first.walk > since) return null;
  const walk = ++sketch.walks;
  const group = [first];
  first.walk = walk;
  for (const island of group) {
    for (const pair of island.pairs) {
      const next = across(pair, island);
      if (pair.placed === 0 || next.walk === walk) continue;
      if (next.need > 0 || next.walk > since) return null;
      next.walk = walk;
      group.push(next);
    }
  }
  return group;
}

/** A group that the changes from `start` on have closed off. */
function closedOffSince(sketch: Sketch, start: number): SketchIsland[] | null {
  const since = sketch.walks;
  for (let change = start; change < sketch.trail.length; change++) {
    const group = finishedGroup(sketch, at(sketch.trail, change).pair.from, since);
    if (group) return group.length < sketch.islands.length ? group : null;
  }
  return null;
}

/** Leaves what followed on the trail, for the caller to read and to undo. */
export function tryOut(sketch: Sketch, assumption: Assumption, reach?: number): Impasse | null {
  const start = sketch.trail.length;
  assume(sketch, assumption);
  const starved = follow(sketch, 'share', reach);
  const group = closedOffSince(sketch, start);
  if (group) return { kind: 'closed-off', islands: group };
  return starved && { kind: 'starved', islands: [starved] };
}

export function fails(sketch: Sketch, assumption: Assumption, reach?: number): boolean {
  const start = sketch.trail.length;
  const impasse = tryOut(sketch, assumption, reach);
  undoTo(sketch, start);
  return impasse !== null;
}
