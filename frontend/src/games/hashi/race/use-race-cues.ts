import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { resultCue } from '../../../play/result-cue';
import type { Cue } from '../../../platform/sound/cues';
import { useCue } from '../../../platform/sound/use-cue';

function standingOf(game: GameOf<'hashi'>): [moment: string, cue: Cue | undefined] {
  const { view, result, yourSeats } = game;
  const yours = view.racers.find((_racer, seat) => yourSeats.includes(seat));
  if (yours?.status === 'solved') return ['solved', yours.place === 1 ? 'win' : 'good'];
  if (result) return ['over', resultCue(game, result)];
  return view.phase === 'playing' ? ['playing', 'turn'] : ['countdown', undefined];
}

/** The start, and the reader's own finish, which may come long before the race's end. */
export function useRaceCues(game: GameOf<'hashi'>): void {
  useCue(...standingOf(game));
}
