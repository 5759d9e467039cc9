import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';

const shown = 5;

const obscurityOf = ({ rarity, use }: LexiconEntry): number =>
  2 * rarity + (use === 'choose' ? 0 : 1);

/** A few of these words, everyday ones first. One that may offend is named only if it was `played`. */
export const examplesOf = (words: readonly LexiconEntry[], played: string): string[] =>
  words
    .filter(({ use, letters }) => use !== 'neither' || letters === played)
    .sort((a, b) => obscurityOf(a) - obscurityOf(b))
    .slice(0, shown)
    .map(({ letters }) => letters);
