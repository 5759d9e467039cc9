import type { BoxOpening } from '@reverse-hangman/shared/games/hangman/contract';
import { isHit } from '../../../play/board/marks';
import { resultCue } from '../../../play/result-cue';
import type { Cue } from '../../../platform/sound/cues';
import { rootsForGuesser, type Hangman, type HangmanView } from './game';
import { latestGuess } from './narration';

function boxCue({ effects }: BoxOpening): Cue {
  const effect = effects.at(-1);
  if (effect === 'life-lost') return 'bad';
  return effect === undefined || effect === 'chance' ? 'move' : 'good';
}

/** How the latest move sounds to the reader: the villain's hit is bad news. */
export function cueFor(
  game: Hangman,
  before: HangmanView | undefined,
  opening: BoxOpening | null,
): Cue | undefined {
  if (opening) return boxCue(opening);
  if (game.result) return resultCue(game, game.result);
  const letter = latestGuess(game.view, before);
  if (!letter) return undefined;
  return isHit(game.view, letter) === rootsForGuesser(game) ? 'good' : 'bad';
}
