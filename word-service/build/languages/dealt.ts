import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { annotatedIn } from '../cldr';
import { firstNamesIn } from '../first-names';
import { looksInflected } from './inflected';
import type { Known } from './known';

/** Gives the test for whether a word may be dealt: a common base form that is no first name. */
export function dealingTest(language: Language, words: Known[]): (word: Known) => boolean {
  const firstNames = firstNamesIn(language);
  const common = new Set(
    words.filter(({ rarity }) => rarity <= maxCommonRarity).map(({ spelling }) => spelling),
  );
  // Subtitles have few Turkish infinitives, so there any stem will do.
  const infinitives = new Set(
    language === 'tr'
      ? words.map(({ spelling }) => spelling).filter((word) => /m[ae]k$/.test(word))
      : [],
  );
  // A German plural may be more common than its singular: "Früchte".
  const nouns = new Set(
    language === 'de'
      ? words.map(({ spelling }) => spelling).filter((word) => /^\p{Lu}/u.test(word))
      : [],
  );
  const isWord = (spelling: string): boolean =>
    [common, infinitives, nouns].some((some) => some.has(spelling));

  return ({ spelling, isHeadword, stems = [] }) => {
    if (!isHeadword || !/^\p{L}+$/u.test(spelling)) return false;
    const usage = annotatedIn(language).get(spelling);
    // Croatian is ranked by a Serbian list, and its spell checker lets Serbian words pass.
    if (language === 'hr' && !usage?.standsAlone) return false;
    // "rosa" and "casa" are things, whatever else they are.
    if (firstNames.has(spelling.toLocaleLowerCase(language))) return usage?.isName === true;
    if (usage?.isName) return true;
    const isFormOf = (stem: string): boolean =>
      stem !== spelling && stem.startsWith(spelling.charAt(0)) && common.has(stem);
    return !stems.some(isFormOf) && !looksInflected(spelling, language, isWord);
  };
}
