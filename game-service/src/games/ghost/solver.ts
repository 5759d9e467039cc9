import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { growTree } from './grow';
import { solve, winningLetters } from './solution';

function* entriesOf(words: Iterable<string>): Generator<LexiconEntry> {
  for (const letters of words) yield { letters, rarity: 0, use: 'name' };
}

/** Solves Ghost for two, on words as folded letters. It then gives the winning letters after any fragment. */
export function solveGhost(
  words: Iterable<string>,
  minLength: number,
): (fragment: string) => string[] {
  const solution = solve(growTree(entriesOf(words), minLength, 'full'), 2);
  return (fragment) => winningLetters(solution, fragment);
}
