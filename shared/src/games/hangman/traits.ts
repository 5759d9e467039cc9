import type { Traits } from '../registry';

export const hangmanTraits = {
  words: { suits: (letters) => letters.length >= 2, foundIn: 'nowhere' },
  challenge: true,
  slow: true,
} satisfies Traits<'hangman'>;
