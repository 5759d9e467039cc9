// A solution in the making. The islands stay where they are, and their numbers follow the bridges.
import { at, type Board, type Span } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf, crossedBy } from '@reverse-hangman/shared/games/hashi/position';
import type { Random } from '../../random';
import { across, sketchOf, undoTo, type Sketch, type SketchPair } from '../deductions/sketch';
import type { Size } from './spread';

export interface Draft {
  /** Its numbers are all 0. */
  layout: Layout;
  solution: number[];
  /** Has the numbers that `solution` makes. */
  sketch: Sketch;
}

const doubleShare = 0.35;
const loopShare = 0.45;

export function shoreOf({ width, height }: Size, tree: Span[]): Board {
  const points = [at(tree, 0).from, ...tree.map(({ to }) => to)];
  const islands = points.map(([x, y]) => ({ x, y, n: 0 })).sort((a, b) => a.y - b.y || a.x - b.x);
  return { width, height, islands };
}

export function setBridges({ solution, sketch }: Draft, pair: SketchPair, count: number): void {
  undoTo(sketch, 0);
  const more = count - at(solution, pair.index);
  solution[pair.index] = count;
  pair.from.need += more;
  pair.to.need += more;
}

export const isFree = ({ layout, solution }: Draft, pair: SketchPair): boolean =>
  crossedBy(layout, solution, pair.index) === undefined;

/** Whether the two islands are also connected some other way. */
export function isOnLoop({ solution }: Draft, pair: SketchPair): boolean {
  const reached = new Set([pair.from]);
  for (const island of reached)
    for (const other of island.pairs)
      if (other !== pair && at(solution, other.index) > 0) reached.add(across(other, island));
  return reached.has(pair.to);
}

/** The tree, with some loops closed and some bridges doubled. */
export function draftOf(shore: Board, tree: Span[], random: Random): Draft {
  const layout = layoutOf(shore);
  const draft = { layout, solution: layout.pairs.map(() => 0), sketch: sketchOf(layout) };
  const join = (pair: SketchPair): void => setBridges(draft, pair, random() < doubleShare ? 2 : 1);
  const inTree = countsOf(
    layout,
    tree.map(({ from, to }) => ({ from, to, count: 1 })),
  );
  for (const pair of draft.sketch.pairs) if (inTree[pair.index]) join(pair);
  for (const pair of draft.sketch.pairs)
    if (!inTree[pair.index] && isFree(draft, pair) && random() < loopShare) join(pair);
  return draft;
}

export function boardOfDraft({ layout, sketch }: Draft): Board {
  undoTo(sketch, 0);
  const islands = layout.islands.map(({ x, y }, index) => ({
    x,
    y,
    n: at(sketch.islands, index).need,
  }));
  return { width: layout.width, height: layout.height, islands };
}
