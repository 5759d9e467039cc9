import type { Traits } from '../traits';

export const rockPaperScissorsTraits = {
  tiebreakOnly: true,
} satisfies Traits<'rock-paper-scissors'>;
