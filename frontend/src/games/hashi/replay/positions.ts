import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { pairOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { noBridges, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { Frames } from '../../../play/replay/frames';

/** A seat's bridges after so many moves. The recorded views have none until the end. */
export function countsAt(
  layout: Layout,
  frames: Frames<'hashi'>,
  seat: Seat,
  position: number,
): Counts {
  const counts = noBridges(layout);
  for (const { turn } of frames.slice(0, position + 1)) {
    if (turn?.seat !== seat) continue;
    if (turn.move.type === 'restart') counts.fill(0);
    if (turn.move.type !== 'bridge') continue;
    const pair = pairOf(layout, turn.move);
    if (pair !== undefined) counts[pair] = turn.move.count;
  }
  return counts;
}

const pauseRangeMs = { min: 100, max: 600 };
const longestMs = 60_000;

/** However many moves there are, playing them all takes about a minute at most. */
export function paceOf(moves: number): { pauseMs: number; stride: number } {
  const pauseMs = Math.max(pauseRangeMs.min, Math.min(longestMs / moves, pauseRangeMs.max));
  return { pauseMs, stride: Math.max(1, Math.ceil((moves * pauseRangeMs.min) / longestMs)) };
}
