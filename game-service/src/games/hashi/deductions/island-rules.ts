// The levels `easy` and `normal`, which look at one island at a time.
import { clearQueue, openTo, place, type Sketch, type SketchIsland } from './sketch';

/** The most bridges that an island may have to spare for the rule to place any. */
export const rules = {
  /** An island that needs every bridge still open to it gets them all. */
  fill: 0,
  /** An island gets the bridges to a neighbour that its others cannot make up for. */
  share: 1,
} as const;
export type Rule = keyof typeof rules;

/** How many more bridges are open to an island than it needs. Below 0, it is starved. */
function spareAt(island: SketchIsland): number {
  let open = 0;
  for (const pair of island.pairs) open += openTo(pair);
  return open - island.need;
}

/** Gives an island the bridges that it cannot do without, and says whether there were any. */
export function supply(sketch: Sketch, island: SketchIsland, rule: Rule): boolean {
  const before = sketch.trail.length;
  const spare = spareAt(island);
  if (spare >= 0 && spare <= rules[rule]) placeAllBut(sketch, island, spare);
  return sketch.trail.length > before;
}

function placeAllBut(sketch: Sketch, island: SketchIsland, spare: number): void {
  for (const pair of island.pairs) {
    const bridges = openTo(pair) - spare;
    if (bridges > 0) place(sketch, pair, bridges, island);
  }
}

/**
 * Follows a rule from the islands in the queue until nothing changes, or for `reach` changes.
 * Stops at a starved island, and returns it.
 */
export function follow(sketch: Sketch, rule: Rule, reach = Infinity): SketchIsland | null {
  const mostSpare = rules[rule];
  const end = sketch.trail.length + reach;
  let starved: SketchIsland | null = null;
  for (const island of sketch.queue) {
    island.waiting = false;
    if (island.need === 0) continue;
    const spare = spareAt(island);
    if (spare < 0) {
      starved = island;
      break;
    }
    if (spare <= mostSpare && sketch.trail.length < end) placeAllBut(sketch, island, spare);
  }
  clearQueue(sketch);
  return starved;
}
