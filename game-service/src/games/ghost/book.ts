import type { Studied, Study } from '../game';
import type { Lexicon } from '../lexicon';
import { growTree } from './grow';
import { solve, type Solution } from './solution';

/** All that Ghost needs of a lexicon. With it, a verdict or a move is only a matter of looking up. */
export interface Book extends Studied {
  /** For two players, three and four. */
  solutions: Solution[];
  /** How many of the common words begin with each opening. */
  openings: Map<string, number>;
}

const openingLength = 2;

/** In the tree, and in three solutions. */
const bytesPerNode = 14;

export const bookStudy = (minLength: number): Study => ({ kind: 'ghost', topic: { minLength } });

export function writeBook(lexicon: Lexicon, minLength: number): Book {
  const tree = growTree(lexicon.entries(), minLength);
  const openings = new Map<string, number>();
  for (const { letters } of lexicon.pickable) {
    const opening = letters.slice(0, openingLength);
    if (letters.length >= minLength) openings.set(opening, (openings.get(opening) ?? 0) + 1);
  }
  const solutions = [2, 3, 4].map((players) => solve(tree, players));
  return { solutions, openings, size: tree.size * bytesPerNode };
}

export function solutionFor({ solutions }: Book, players: number): Solution {
  const solution = solutions.find((one) => one.players === players);
  if (!solution) throw new Error(`Ghost is not played by ${players}.`);
  return solution;
}
