import { countDistinct } from '../../letters/fold';
import type { Traits } from '../registry';
import { distinctLetterRange } from './terms';

export const reverseHangmanTraits = {
  words: {
    suits: (letters) => {
      const count = countDistinct(letters);
      return count >= distinctLetterRange.min && count <= distinctLetterRange.max;
    },
    foundIn: 'dictionary',
  },
  ranked: {},
  daily: { best: 'most', settings: {} },
  challenge: true,
  puzzles: true,
  slow: true,
} satisfies Traits<'reverse-hangman'>;
