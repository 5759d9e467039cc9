import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { isHit } from '../../../play/board/marks';
import { pieces, type Mood } from '../../../play/drawing/poses';
import { lettersToGoal, type Position } from './position';

export interface Picture {
  /** How many pieces of the gallows are gone. Half a piece is a faded one. The balloon's ropes keep step. */
  erased: number;
  mood: Mood;
  /** The lives lost, each of which leaves a plaster on the balloon. */
  hits?: number;
}

export interface FigureInPicture extends Picture {
  /** The guesser, whose marker draws the figure. */
  seat: Seat;
}

const nearly = 3;

/**
 * Each safe letter erases its share of what still stands. A hit erases nothing, though it brings
 * the goal closer, so the shares after it are larger. The noose stays until the figure is free.
 * A long alphabet has more letters to the goal than there are pieces: a piece then takes two.
 */
function erasedPieces(position: Position): number {
  const { guessed, remaining, goal } = position;
  let standing = pieces.length;
  guessed.forEach((letter, index) => {
    const toGoal = lettersToGoal({ remaining: remaining + guessed.length - index, goal });
    const share = standing / Math.max(toGoal, 1);
    if (!isHit(position, letter)) standing -= share < 1 || standing % 1 ? 0.5 : Math.floor(share);
  });
  return pieces.length - Math.max(standing, 1);
}

function captiveMood(position: Position): Mood {
  const last = position.guessed.at(-1);
  if (last === undefined) return 'calm';
  if (isHit(position, last)) return 'hurt';
  if (position.lives === 1) return 'scared';
  return lettersToGoal(position) <= nearly ? 'hopeful' : 'relieved';
}

export const openingPicture: Picture = { erased: 0, mood: 'waiting' };

export const freePicture = (mood: Mood): Picture => ({ erased: pieces.length, mood });

export function pictureInPlay(position: Position): Picture {
  const hits = position.maxLives - position.lives;
  if (position.lives === 0) return { erased: erasedPieces(position), mood: 'scared', hits };
  if (lettersToGoal(position) === 0)
    return { ...freePicture(position.doubled ? 'daring' : 'free'), hits };
  return { erased: erasedPieces(position), mood: captiveMood(position), hits };
}

export function pictureAfter(outcome: FinishedRoundView['outcome']): Picture {
  switch (outcome) {
    case null:
      return openingPicture;
    case 'hanged':
      return { erased: 0, mood: 'hanged' };
    case 'failed-clean-sweep':
      return freePicture('soaked');
    case 'royal-sweep':
      return freePicture('crowned');
    default:
      return freePicture('free');
  }
}
