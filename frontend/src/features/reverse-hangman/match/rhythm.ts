import { isHit } from '../../../board/marks';
import { seatToPlay } from '../../../play/seats';
import type { Rhythm } from '../../../play/table';

export const rhythm: Rhythm<'reverse-hangman'> = {
  turnOf(game) {
    const { round, phase, doubled, tiebreak } = game.view;
    if (tiebreak?.kind === 'hashi') return `${round} race`;
    const played = tiebreak?.kind === 'ghost' ? tiebreak.view.fragment : tiebreak?.view.shown;
    return [round, phase, doubled, played?.length, seatToPlay(game)].join(' ');
  },

  pauseAfter({ view }) {
    if (view.phase === 'deciding') return 2400;
    if (view.tiebreak?.kind === 'ghost') return 900;
    if (view.phase !== 'guessing') return 400;
    const last = view.guessed.at(-1);
    return last === undefined || isHit(view, last) ? 1200 : 600;
  },
};
