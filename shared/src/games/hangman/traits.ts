import type { Traits } from '../traits';

export const hangmanTraits = {
  words: { suits: (letters) => letters.length >= 2, foundIn: 'nowhere' },
} satisfies Traits<'hangman'>;
