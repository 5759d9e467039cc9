import type { Board } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { isHit } from '../../../play/board/marks';

/** All that the board draws, whether it comes from the server or from the tutorial's script. */
export interface Position extends Omit<Board, 'commitment'> {
  guessed: readonly Letter[];
}

export const lettersToGoal = ({ remaining, goal }: Pick<Position, 'remaining' | 'goal'>): number =>
  Math.max(remaining - goal + 1, 0);

/** The goal is twice the word's distinct letters, so it tells how many of them are still hidden. */
export function safeLettersLeft(position: Position): number {
  const hits = position.guessed.filter((letter) => isHit(position, letter)).length;
  return position.remaining - (position.goal / 2 - hits);
}
