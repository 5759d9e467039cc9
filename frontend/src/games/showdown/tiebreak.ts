import { lazy } from 'react';
import type { Tiebreak } from '../../play/tiebreak';
import { revealText, showdownCommentary, showdownPrompt, type ShowdownKind } from './narration';

export const showdownTiebreak: Tiebreak<ShowdownKind> = {
  Board: lazy(async () => ({ default: (await import('./board')).Showdown })),
  Summary: lazy(async () => ({ default: (await import('./board')).TiebreakSummary })),
  prompt: showdownPrompt,
  lastMove: (t, game, { shown }) => revealText(t, game, shown.at(-1) ?? []),
  comment: (t, { mover, move, view }) => showdownCommentary(t, mover, move, view),
};
