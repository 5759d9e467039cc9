import type { Lexicon } from '../lexicon';
import { solve, type Solution } from './solution';
import { growTree } from './tree';

const books = new WeakMap<Lexicon, Record<string, Solution>>();

/** A lexicon's solution is worked out once, and lasts as long as the lexicon does. */
export function solutionFor(lexicon: Lexicon, minLength: number, players: number): Solution {
  const book = books.get(lexicon) ?? {};
  books.set(lexicon, book);
  const forTwo = (book[`${minLength} 2`] ??= solve(growTree(lexicon.entries(), minLength), 2));
  return (book[`${minLength} ${players}`] ??= solve(forTwo.tree, players));
}
