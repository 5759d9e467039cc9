import { resultCue } from '../../../play/result-cue';
import type { Cue } from '../../../platform/sound/cues';
import { guessCue } from '../board/cue';
import type { Match, Scene } from './match';

/** Changes whenever there is something new to hear, and its cue. */
type Sound = [moment: string, cue: Cue | undefined];

export function soundOf(game: Match, scene: Scene): Sound {
  const { yourSeats, view } = game;
  switch (scene.name) {
    case 'choosing':
      return [scene.name, undefined];
    case 'in-play': {
      const { tiebreak, guessed, guesser } = scene.view;
      const cue = guessCue(scene.view, yourSeats.includes(guesser));
      if (tiebreak?.kind === 'ghost' && tiebreak.view.fragment)
        return [tiebreak.view.fragment, 'move'];
      return [`${view.round} ${guessed.length}`, cue];
    }
    case 'round-end': {
      const { guesser, points } = scene.round;
      // A spectator feels with the guesser, and so does a shared device.
      const isAgainst = yourSeats.length === 1 && yourSeats[0] !== guesser;
      return [`end ${view.rounds.length}`, points > 0 === isAgainst ? 'lose' : 'win'];
    }
    case 'match-end':
      return [scene.name, game.result && !game.daily ? resultCue(game, game.result) : undefined];
  }
}
