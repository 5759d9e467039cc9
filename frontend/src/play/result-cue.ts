import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { Cue } from '../platform/sound/cues';
import type { Seating } from './seats';

/** A spectator cheers any winner, and so does a device that both sides share. */
export function resultCue({ seats, yourSeats }: Seating, { winners }: GameResult): Cue {
  if (winners.length === 0) return seats.length > 1 ? 'move' : 'lose';
  const isCheered = yourSeats.length === 0 || winners.some((seat) => yourSeats.includes(seat));
  return isCheered ? 'win' : 'lose';
}
