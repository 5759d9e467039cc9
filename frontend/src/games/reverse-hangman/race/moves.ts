import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { TiebreakMove } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Bridge } from '@reverse-hangman/shared/games/hashi/board';
import type { Turn } from '../../../play/replay/frames';

type RaceMove = Extract<TiebreakMove, { type: 'bridge' | 'restart' }>;

export function buildingOf(move: RaceMove): 'restarts' | 'removes' | 'builds' | 'doubles' {
  if (move.type === 'restart') return 'restarts';
  if (move.count === 0) return 'removes';
  return move.count === 1 ? 'builds' : 'doubles';
}

/** What a seat has set since it last started afresh, in order: the last word on a pair holds. */
export function bridgesSetBy(turns: Turn<'reverse-hangman'>[], seat: Seat): Bridge[] {
  const moves = turns.flatMap((turn) =>
    turn.seat === seat && turn.move.type === 'tiebreak' ? [turn.move.move] : [],
  );
  return moves
    .slice(moves.findLastIndex(({ type }) => type === 'restart') + 1)
    .filter((move) => move.type === 'bridge');
}
