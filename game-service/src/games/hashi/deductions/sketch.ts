// A board as the deductions work on it: changed in place, with a trail to take changes back.
import { at, maxBridges } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';

// Looking up a global is slow in a sandbox, such as that of the tests.
const { min } = Math;

export interface SketchIsland {
  readonly index: number;
  readonly pairs: SketchPair[];
  need: number;
  /** Whether it is in the queue. */
  waiting: boolean;
  /** The last walk that came by. */
  walk: number;
}

export interface SketchPair {
  readonly index: number;
  readonly from: SketchIsland;
  readonly to: SketchIsland;
  readonly crosses: SketchPair[];
  placed: number;
  /** More bridges than these are ruled out. */
  most: number;
  /** How many of `crosses` have a bridge. */
  crossed: number;
}

export interface Change {
  pair: SketchPair;
  placed: number;
  ruledOut: number;
  /** The island that could not do without the bridges placed. */
  by: SketchIsland | null;
}

export interface Sketch {
  readonly islands: SketchIsland[];
  readonly pairs: SketchPair[];
  readonly trail: Change[];
  /** The islands to look at again, as something near them has changed. */
  readonly queue: SketchIsland[];
  walks: number;
}

export function sketchOf(layout: Layout, counts: Counts = []): Sketch {
  const islands = layout.islands.map(({ n }, index): SketchIsland => ({
    index,
    pairs: [],
    need: n,
    waiting: false,
    walk: 0,
  }));
  const pairs = layout.pairs.map(({ from, to }, index): SketchPair => ({
    index,
    from: at(islands, from),
    to: at(islands, to),
    crosses: [],
    placed: 0,
    most: maxBridges,
    crossed: 0,
  }));
  for (const pair of pairs) {
    pair.from.pairs.push(pair);
    pair.to.pairs.push(pair);
    for (const other of at(layout.pairs, pair.index).crosses) pair.crosses.push(at(pairs, other));
  }
  counts.forEach((count, pair) => addBridges(at(pairs, pair), count));
  return { islands, pairs, trail: [], queue: [], walks: 0 };
}

export const across = ({ from, to }: SketchPair, island: SketchIsland): SketchIsland =>
  island === from ? to : from;

/** How many more bridges a pair can take. */
export const openTo = ({ crossed, most, placed, from, to }: SketchPair): number =>
  crossed > 0 ? 0 : min(most - placed, from.need, to.need);

/** How many bridges the board still lacks. */
export const missingIn = ({ islands }: Sketch): number =>
  islands.reduce((sum, { need }) => sum + need, 0) / 2;

function addBridges(pair: SketchPair, bridges: number): void {
  const crossing = min(pair.placed + bridges, 1) - min(pair.placed, 1);
  pair.placed += bridges;
  pair.from.need -= bridges;
  pair.to.need -= bridges;
  if (crossing !== 0) for (const other of pair.crosses) other.crossed += crossing;
}

export function wake({ queue }: Sketch, island: SketchIsland): void {
  if (island.waiting || island.need === 0) return;
  island.waiting = true;
  queue.push(island);
}

function wakeEnds(sketch: Sketch, { from, to }: SketchPair): void {
  wake(sketch, from);
  wake(sketch, to);
}

function wakeNeighbours(sketch: Sketch, island: SketchIsland): void {
  for (const pair of island.pairs)
    if (pair.crossed === 0 && island.need < pair.most - pair.placed)
      wake(sketch, across(pair, island));
}

export function place(
  sketch: Sketch,
  pair: SketchPair,
  bridges: number,
  by: SketchIsland | null = null,
): void {
  sketch.trail.push({ pair, placed: bridges, ruledOut: 0, by });
  addBridges(pair, bridges);
  wakeEnds(sketch, pair);
  wakeNeighbours(sketch, pair.from);
  wakeNeighbours(sketch, pair.to);
  if (pair.placed === bridges) for (const other of pair.crosses) wakeEnds(sketch, other);
}

export function limit(sketch: Sketch, pair: SketchPair, most: number): void {
  sketch.trail.push({ pair, placed: 0, ruledOut: pair.most - most, by: null });
  pair.most = most;
  wakeEnds(sketch, pair);
}

export function clearQueue({ queue }: Sketch): void {
  for (let island = queue.pop(); island; island = queue.pop()) island.waiting = false;
}

/** Back to when the trail had this length. */
export function undoTo(sketch: Sketch, length: number): void {
  clearQueue(sketch);
  while (sketch.trail.length > length) {
    const change = sketch.trail.pop();
    if (!change) return;
    addBridges(change.pair, -change.placed);
    change.pair.most += change.ruledOut;
  }
}
