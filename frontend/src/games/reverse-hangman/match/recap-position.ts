import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { isHit } from '../../../play/board/marks';
import type { Position } from '../board/position';

/** A finished round as it stood after its first `count` guesses. */
export function positionAfter(round: FinishedRoundView, count: number): Position {
  const { guesses, pattern, maxLives, goal } = round;
  const [guessed, later] = [guesses.slice(0, count), guesses.slice(count)];
  const remaining = round.remaining + later.length;
  return {
    guessed,
    pattern: pattern.map((cell) => (cell !== null && later.includes(cell) ? null : cell)),
    lives: maxLives - guessed.filter((letter) => isHit(round, letter)).length,
    maxLives,
    remaining,
    goal,
    // The guess that reaches the goal comes before the choice to continue.
    doubled: round.doubled && remaining < goal - 1,
    article: null,
    clue: null,
  };
}
