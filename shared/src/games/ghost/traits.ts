import type { Traits } from '../registry';
import { defaultMinLength } from './terms';

export const ghostTraits = {
  words: { suits: (letters) => letters.length >= defaultMinLength, foundIn: 'list' },
  // Ghost is solved, so each opening is played from both sides.
  ranked: { rounds: 6, openings: true },
  puzzles: true,
  slow: true,
} satisfies Traits<'ghost'>;
