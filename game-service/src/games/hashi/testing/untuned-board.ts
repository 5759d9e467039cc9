import { boardOfDraft, draftOf, shoreOf } from '../generator/draft';
import { growTree } from '../generator/grow';

/** A board with a solution, but of any level or none, and perhaps with more solutions. */
export function untunedBoard(side, islands, random) {
  const size = { width: side, height: side };
  const tree = growTree(size, islands, random);
  if (!tree) return untunedBoard(side, islands, random);
  const draft = draftOf(shoreOf(size, tree), tree, random);
  return { board: boardOfDraft(draft), solution: draft.solution };
}
