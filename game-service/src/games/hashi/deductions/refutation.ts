// Why an assumption fails, with nothing in it that does not bear on the outcome.
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { tryOut, type Assumption, type Impasse } from './assumption';
import { across, undoTo, type Sketch, type SketchIsland, type SketchPair } from './sketch';

export interface Refutation extends Impasse {
  assumption: Assumption;
  /** The bridges on the way from the assumption to the impasse, in order. */
  forced: { pair: SketchPair; count: number }[];
}

/** The pairs whose bridges keep this one from taking more for `island`. */
function inTheWay(pair: SketchPair, island: SketchIsland): SketchPair[] {
  if (pair.crossed > 0) return pair.crosses.filter(({ placed }) => placed > 0);
  const neighbour = across(pair, island);
  if (neighbour.need >= pair.most - pair.placed) return [];
  return neighbour.pairs.filter((other) => other !== pair);
}

const hemmingIn = (island: SketchIsland, except?: SketchPair): SketchPair[] =>
  island.pairs.flatMap((pair) => (pair === except ? [] : inTheWay(pair, island)));

export function refute(sketch: Sketch, assumption: Assumption, reach: number): Refutation | null {
  const start = sketch.trail.length;
  const impasse = tryOut(sketch, assumption, reach);
  const forced = impasse && traceBack(sketch, impasse, start + 1);
  undoTo(sketch, start);
  return forced && { ...impasse, assumption, forced };
}

/** Undoes the changes from `start` on, and keeps those that the impasse rests on. */
function traceBack(
  sketch: Sketch,
  { kind, islands }: Impasse,
  start: number,
): Refutation['forced'] {
  const causes = new Set(
    islands.flatMap((island) => (kind === 'starved' ? hemmingIn(island) : island.pairs)),
  );
  const forced: Refutation['forced'] = [];
  for (let change = sketch.trail.length - 1; change >= start; change--) {
    const { pair, by } = at(sketch.trail, change);
    const count = pair.placed;
    undoTo(sketch, change);
    if (!by || !causes.has(pair)) continue;
    forced.push({ pair, count });
    for (const cause of hemmingIn(by, pair)) causes.add(cause);
  }
  return forced.reverse();
}
