import type { Traits } from '../registry';

export const rockPaperScissorsTraits = {
  tiebreakOnly: true,
} satisfies Traits<'rock-paper-scissors'>;
