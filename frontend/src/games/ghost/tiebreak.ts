import { lazy } from 'react';
import type { Tiebreak } from '../../play/tiebreak';
import { ghostPrompt, lastMoveText } from './narration';

export const ghostTiebreak: Tiebreak<'ghost'> = {
  Board: lazy(async () => ({ default: (await import('./board')).TiebreakBoard })),
  Summary: lazy(async () => ({ default: (await import('./board')).TiebreakSummary })),
  prompt: (t, game, { fragment }) => ghostPrompt(t, game, fragment),
  comment: (t, { game, view }) => [lastMoveText(t, game, view, view.language)],
};
