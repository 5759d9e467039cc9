import { difficulties, type Difficulty } from '@reverse-hangman/shared/games/hashi/terms';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { isSolved, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import {
  allThatAreOpen,
  assume,
  fails,
  holdsIn,
  noMore,
  opposite,
  type Assumption,
} from './assumption';
import { follow } from './island-rules';
import { missingIn, openTo, sketchOf, wake, type Sketch } from './sketch';

function refutes(sketch: Sketch, assumption: Assumption, solution?: Counts): boolean {
  if (solution && holdsIn(solution, assumption)) return false;
  if (!fails(sketch, assumption)) return false;
  assume(sketch, opposite(assumption));
  return true;
}

/**
 * Places all that a level can deduce, which is the same in any order. A known solution only saves
 * time: what holds in it cannot fail.
 */
export function deduce(sketch: Sketch, level: Difficulty, solution?: Counts): void {
  for (const island of sketch.islands) wake(sketch, island);
  if (follow(sketch, level === 'easy' ? 'fill' : 'share') || level !== 'hard') return;

  const { pairs } = sketch;
  for (let turn = 0, end = pairs.length; turn < end; turn++) {
    const pair = at(pairs, turn % pairs.length);
    const decided =
      openTo(pair) > 0 &&
      (refutes(sketch, allThatAreOpen(pair), solution) || refutes(sketch, noMore(pair), solution));
    if (!decided) continue;
    if (follow(sketch, 'share')) return;
    end = turn + 1 + pairs.length;
  }
}

/** The lowest level that finishes a board, which then has no other solution. */
export function grade(layout: Layout): { difficulty: Difficulty; solution: Counts } | null {
  const sketch = sketchOf(layout);
  for (const difficulty of difficulties) {
    deduce(sketch, difficulty);
    if (missingIn(sketch) > 0) continue;
    const solution = sketch.pairs.map(({ placed }) => placed);
    return isSolved(layout, solution) ? { difficulty, solution } : null;
  }
  return null;
}
