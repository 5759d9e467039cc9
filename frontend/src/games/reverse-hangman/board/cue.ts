import { isHit } from '../../../play/board/marks';
import type { Cue } from '../../../platform/sound/cues';
import type { Position } from './position';

/** How the last guess sounds. Somebody else's safe letter is no good news, and only ticks. */
export function guessCue(position: Position, isYours: boolean): Cue | undefined {
  const last = position.guessed.at(-1);
  if (last === undefined) return undefined;
  if (isHit(position, last)) return 'bad';
  return isYours ? 'good' : 'move';
}
