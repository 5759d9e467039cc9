// The next bridge that a person could find, with all that has to be seen for it.
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { allThatAreOpen, assume, noMore, opposite } from './assumption';
import { supply, type Rule } from './island-rules';
import { refute, type Refutation } from './refutation';
import {
  clearQueue,
  openTo,
  undoTo,
  type Sketch,
  type SketchIsland,
  type SketchPair,
} from './sketch';

export type Conclusion = { bridges: { pair: SketchPair; count: number }[] } & (
  { reason: Rule; island: SketchIsland } | { reason: 'needed'; refutation: Refutation }
);

export interface Step {
  ruledOut: Refutation[];
  conclusion: Conclusion;
}

/** How many bridges to look ahead. Short looks come first: they are cheaper, and easier to follow. */
const reaches = [0, 8, 64, Infinity];

function byRule(sketch: Sketch, islands: SketchIsland[]): Conclusion | null {
  const start = sketch.trail.length;
  for (const reason of ['fill', 'share'] as const) {
    const island = islands.find((each) => supply(sketch, each, reason));
    if (!island) continue;
    const bridges = sketch.trail.slice(start).map(({ pair }) => ({ pair, count: pair.placed }));
    undoTo(sketch, start);
    return { reason, island, bridges };
  }
  return null;
}

function needed(refutation: Refutation): Conclusion {
  const { pair, count } = opposite(refutation.assumption);
  return { reason: 'needed', refutation, bridges: [{ pair, count }] };
}

function ruleOut(sketch: Sketch, { assumption }: Refutation): void {
  assume(sketch, opposite(assumption));
  clearQueue(sketch);
}

/** The easiest first. */
const refutations = (sketch: Sketch, reach: number): Refutation[] =>
  sketch.pairs
    .filter((pair) => openTo(pair) > 0)
    .flatMap((pair) => [allThatAreOpen(pair), noMore(pair)])
    .flatMap((assumption) => refute(sketch, assumption, reach) ?? [])
    .sort((a, b) => a.forced.length - b.forced.length || a.islands.length - b.islands.length);

/** The same step from the sketch as it is now, if it still holds. */
function retrace(sketch: Sketch, { ruledOut, conclusion }: Step, reach: number): Step | null {
  const retraced: Refutation[] = [];
  for (const { assumption } of ruledOut) {
    const refutation = refute(sketch, assumption, reach);
    if (!refutation) return null;
    retraced.push(refutation);
    ruleOut(sketch, refutation);
  }
  if (conclusion.reason === 'needed') {
    const refutation = refute(sketch, conclusion.refutation.assumption, reach);
    return refutation && { ruledOut: retraced, conclusion: needed(refutation) };
  }
  const again = byRule(sketch, [conclusion.island]);
  return again && { ruledOut: retraced, conclusion: again };
}

/** Drops what the conclusion can do without. The trail holds one change for each of `ruledOut`. */
function pruned(sketch: Sketch, { ruledOut, conclusion }: Step, reach: number): Step {
  let step: Step = { ruledOut: [], conclusion };
  for (let index = ruledOut.length - 1; index >= 0; index--) {
    undoTo(sketch, index);
    step = retrace(sketch, step, reach) ?? {
      ...step,
      ruledOut: [at(ruledOut, index), ...step.ruledOut],
    };
  }
  return step;
}

/** For a sketch with an empty trail. */
export function nextStep(sketch: Sketch): Step | null {
  const ruledOut: Refutation[] = [];
  const plain = byRule(sketch, sketch.islands);
  if (plain) return { ruledOut, conclusion: plain };

  for (const reach of reaches) {
    for (let found = refutations(sketch, reach); found.length; found = refutations(sketch, reach)) {
      for (const refutation of found) {
        const { pair, bound } = refutation.assumption;
        if (bound === 'at-most')
          return pruned(sketch, { ruledOut, conclusion: needed(refutation) }, reach);
        ruledOut.push(refutation);
        ruleOut(sketch, refutation);
        const conclusion = byRule(sketch, [pair.from, pair.to]);
        if (conclusion) return pruned(sketch, { ruledOut, conclusion }, reach);
      }
    }
  }
  return null;
}
