import type { DeadEnd, HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import { at, pointOf, type Bridge, type Point } from '@reverse-hangman/shared/games/hashi/board';
import { spanOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import { nextStep } from './next-step';
import type { Refutation } from './refutation';
import { sketchOf, type SketchIsland, type SketchPair } from './sketch';

/** The simplest step that places a bridge, from a position without a mistake. */
export function nextDeduction(layout: Layout, counts: Counts): Omit<HashiHint, 'text'> | null {
  const step = nextStep(sketchOf(layout, counts));
  if (!step) return null;

  const toPoint = ({ index }: SketchIsland): Point => pointOf(at(layout.islands, index));
  const toBridge = ({ pair, count }: { pair: SketchPair; count: number }): Bridge => ({
    ...spanOf(layout, pair.index),
    count,
  });
  const toDeadEnd = ({ kind, islands, forced }: Refutation): DeadEnd => ({
    kind,
    islands: islands.toSorted((a, b) => a.index - b.index).map(toPoint),
    forced: forced.map(toBridge),
  });

  const { conclusion, ruledOut } = step;
  return {
    reason: conclusion.reason,
    island: conclusion.reason === 'needed' ? null : toPoint(conclusion.island),
    bridges: conclusion.bridges.map(toBridge),
    deadEnd: conclusion.reason === 'needed' ? toDeadEnd(conclusion.refutation) : null,
    ruledOut: ruledOut.map((refutation) => ({
      ...spanOf(layout, refutation.assumption.pair.index),
      most: refutation.assumption.count - 1,
      deadEnd: toDeadEnd(refutation),
    })),
  };
}
