import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { solve, winningLetters } from './solution';
import { growTree } from './tree';

/** Solves Ghost for two. It then gives the winning letters after any fragment. */
export function solveGhost(
  words: Iterable<LexiconEntry>,
  minLength: number,
): (fragment: string) => string[] {
  const solution = solve(growTree(words, minLength), 2);
  return (fragment) => winningLetters(solution, fragment);
}
