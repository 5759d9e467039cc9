import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Mark } from '../letters/marked-letter';

/** A word as its guesser sees it: null is a blank. */
export type Pattern = readonly (string | null)[];

export const isHit = ({ pattern }: { pattern: Pattern }, letter: Letter): boolean =>
  pattern.includes(letter);

export const marksOf = (board: {
  pattern: Pattern;
  guessed: readonly Letter[];
}): Map<Letter, Mark> =>
  new Map(board.guessed.map((letter) => [letter, isHit(board, letter) ? 'hit' : 'safe']));
