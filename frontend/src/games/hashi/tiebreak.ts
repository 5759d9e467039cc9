import type { MoveOf } from '@reverse-hangman/shared/games/registry';
import { lazy } from 'react';
import type { Tiebreak } from '../../play/tiebreak';

function buildingOf(move: MoveOf<'hashi'>): 'restarts' | 'removes' | 'builds' | 'doubles' {
  if (move.type !== 'bridge') return 'restarts';
  if (move.count === 0) return 'removes';
  return move.count === 1 ? 'builds' : 'doubles';
}

export const hashiTiebreak: Tiebreak<'hashi'> = {
  Screen: lazy(async () => ({ default: (await import('./race/race-screen')).TiebreakScreen })),
  Summary: lazy(async () => ({ default: (await import('./race/racers')).TiebreakSummary })),
  Picture: lazy(async () => ({ default: (await import('./race/racers')).RaceBoards })),
  comment: (t, { mover, move }) => [t(`hashi.tiebreak.${buildingOf(move)}`, mover)],
};
