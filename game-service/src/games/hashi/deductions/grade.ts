import { difficulties, type Difficulty } from '@reverse-hangman/shared/games/hashi';
import { at } from '@reverse-hangman/shared/hashi/board';
import type { Layout } from '@reverse-hangman/shared/hashi/layout';
import { isSolved, type Counts } from '@reverse-hangman/shared/hashi/position';
import { allThatAreOpen, assume, fails, noMore, opposite } from './assumption';
import { follow } from './island-rules';
import { missingIn, openTo, sketchOf, wake, type Sketch, type SketchPair } from './sketch';

/** Whether one of the two assumptions about a pair failed, so that its opposite now stands. */
function decide(sketch: Sketch, pair: SketchPair): boolean {
  if (openTo(pair) === 0) return false;
  const failed = [allThatAreOpen(pair), noMore(pair)].find((each) => fails(sketch, each));
  if (failed) assume(sketch, opposite(failed));
  return failed !== undefined;
}

/** Places all that a level can deduce. Every level comes to the same in any order. */
export function deduce(sketch: Sketch, level: Difficulty): void {
  for (const island of sketch.islands) wake(sketch, island);
  if (follow(sketch, level === 'easy' ? 'fill' : 'share') || level !== 'hard') return;

  const { pairs } = sketch;
  for (let turn = 0, end = pairs.length; turn < end; turn++) {
    if (!decide(sketch, at(pairs, turn % pairs.length))) continue;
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
