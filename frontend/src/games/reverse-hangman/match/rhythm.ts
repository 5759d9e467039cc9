import { isHit } from '../../../play/board/marks';
import type { Rhythm } from '../../../play/table';

export const rhythm: Rhythm<'reverse-hangman'> = {
  pauseAfter({ view }) {
    if (view.phase === 'deciding') return 2400;
    if (view.tiebreak?.kind === 'ghost') return 900;
    if (view.phase !== 'guessing') return 400;
    const last = view.guessed.at(-1);
    return last === undefined || isHit(view, last) ? 1200 : 600;
  },
};
