import { countDistinct } from '../letters/fold';
import { defaultMinLength } from './ghost/terms';
import { distinctLetterRange } from './reverse-hangman/terms';

export const wordGames = ['reverse-hangman', 'hangman', 'ghost'] as const;
export type WordGame = (typeof wordGames)[number];

/** Whether a game can be played with a word, given as its folded letters. */
export const suitsGame: Record<WordGame, (letters: string) => boolean> = {
  'reverse-hangman'(letters) {
    const count = countDistinct(letters);
    return count >= distinctLetterRange.min && count <= distinctLetterRange.max;
  },
  hangman: (letters) => letters.length >= 2,
  ghost: (letters) => letters.length >= defaultMinLength,
};

export function countSuits(words: Iterable<string>): Record<WordGame, number> {
  const counts = { 'reverse-hangman': 0, hangman: 0, ghost: 0 };
  for (const letters of words) {
    for (const game of wordGames) if (suitsGame[game](letters)) counts[game]++;
  }
  return counts;
}
