import { usualIslands, type Shape } from '@reverse-hangman/shared/games/hashi/terms';
import type { Board } from '@reverse-hangman/shared/games/hashi/board';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import { seededRandom, type Random } from '../../random';
import { boardOfDraft, draftOf, shoreOf } from './draft';
import { growTree } from './grow';
import { isWellSpread } from './spread';
import { tune } from './tune';

/** Far more than any shape needs. */
const attempts = 10_000;

/**
 * A board that its level finishes and the level below does not. The deductions hold for every
 * solution, so it has only one.
 *
 * A board's number is a seed for this. Whatever changes the board that a seed gives, here or in the
 * deductions, breaks the numbers that people have kept.
 */
export function generate(shape: Shape, chance: Random): { board: Board; solution: Counts } {
  // A board takes thousands of draws, and a secure one is slow.
  const random = seededRandom(Math.floor(chance() * 2 ** 32));
  for (let attempt = 0; attempt < attempts; attempt++) {
    const count = Math.round(usualIslands(shape) * (0.9 + 0.2 * random()));
    const tree = growTree(shape, count, random);
    if (!tree) continue;
    const shore = shoreOf(shape, tree);
    if (!isWellSpread(shore)) continue;
    const draft = draftOf(shore, tree, random);
    if (tune(draft, shape.difficulty, random))
      return { board: boardOfDraft(draft), solution: draft.solution };
  }
  throw new Error(`No ${shape.difficulty} board of ${shape.width}×${shape.height} was found.`);
}
