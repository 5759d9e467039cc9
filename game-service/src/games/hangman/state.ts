import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { Thinking } from '@reverse-hangman/shared/games/hangman/contract';
import type { HangmanOutcome } from '@reverse-hangman/shared/games/hangman/terms';
import { otherSeat } from '../two-seats';
import type { Boxes } from './boxes';
import type { Round } from './round';
import type { Setup } from './setup';

export type Ending = { reason: HangmanOutcome | 'timeout' } | { reason: 'resignation'; seat: Seat };

export type Stage =
  | { phase: 'choosing'; round: null }
  | { phase: 'guessing'; round: Round }
  | { phase: 'boxes'; round: Round; boxes: Boxes }
  | { phase: 'over'; round: Round | null; ending: Ending };

export interface State {
  setup: Setup;
  stage: Stage;
  /** What the villain knew before his latest guess. */
  thinking: Thinking | null;
}

/** Null before the end, and after a resignation. */
export function finalOutcome({ stage }: State): HangmanOutcome | null {
  if (stage.phase !== 'over' || stage.ending.reason === 'resignation') return null;
  return stage.ending.reason === 'solved' ? 'solved' : 'hanged';
}

function winnerAt(ending: Ending, guesser: Seat): Seat {
  if (ending.reason === 'resignation') return otherSeat(ending.seat);
  return ending.reason === 'solved' ? guesser : otherSeat(guesser);
}

export function resultOf({ setup, stage }: State): GameResult | null {
  if (stage.phase !== 'over') return null;
  const winner = winnerAt(stage.ending, setup.guesser);
  const isHouse = setup.alone && winner !== setup.guesser;
  return { winners: isHouse ? [] : [winner], reason: stage.ending.reason };
}
