import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { Lexicon } from '../../lexicon';

/** The common words that a guesser could take for this one, and that differ from it in one place. */
export function lookAlikesOf(word: string, lexicon: Lexicon): LexiconEntry[] {
  const letters = Array.from(word);
  const oneOff = new RegExp(
    `^(${letters.map((letter, place) => letters.with(place, `[^${letter}]`).join('')).join('|')})$`,
  );
  return lexicon
    .withShape(letters.length, countDistinct(letters))
    .filter((entry) => entry.rarity <= maxCommonRarity && oneOff.test(entry.letters));
}
