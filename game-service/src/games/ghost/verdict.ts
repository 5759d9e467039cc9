// What the rules need to be told of the lexicon.
import type { GhostRoundView } from '@reverse-hangman/shared/games/ghost/contract';
import { winningLetters, type Solution } from './solution';
import { exampleFor, isWord, nodeOf } from './tree';

export interface Loss {
  ending: 'word' | 'dead-end';
  /** In folded letters. */
  word: string | null;
  mistake: GhostRoundView['mistake'];
}

/** The last of the loser's moves at which they could still have saved the round. */
function mistakeIn(fragment: string, from: number, solution: Solution): Loss['mistake'] {
  for (let at = fragment.length - 1; at >= from; at -= solution.players) {
    const letters = winningLetters(solution, fragment.slice(0, at));
    if (letters.length > 0) return { at, winningLetters: letters };
  }
  return null;
}

/** `from` is how many of the letters were an opening. Null if a word can still be made. */
export function lossBy(fragment: string, from: number, solution: Solution): Loss | null {
  const node = nodeOf(solution.tree, fragment);
  if (node !== null && !isWord(solution.tree, node)) return null;
  const mistake = mistakeIn(fragment, from, solution);
  return node === null
    ? { ending: 'dead-end', word: exampleFor(solution.tree, fragment.slice(0, -1)), mistake }
    : { ending: 'word', word: fragment, mistake };
}
