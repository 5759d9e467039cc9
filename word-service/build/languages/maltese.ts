// No package has a Maltese dictionary, so its words are those of the CLDR annotations alone.
import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import { files } from '../../src/bundled/files';
import { annotatedIn, namesAThing } from '../cldr';
import type { Derived } from '../derived';
import { everydayWordsIn, isEnglish } from '../everyday';
import type { Known } from './known';
import { deriveFrom } from './vocabulary';

/** An article or a preposition that is joined to its noun: "il-ktieb", "tal-ħobż", "b'id". */
const particle = /^\p{L}{1,4}-|^\p{L}'/u;

/** Plurals, and verbs in the present tense. */
const inflected = /(iet|ien|in|at[ia]|ie.a.|[^aeiou]{2}iel|[^aeious]s)$|^j[ie]/;

export function deriveMaltese(): Derived {
  const annotated = everydayWordsIn('mt', () => false).map(({ spelling, rarity }): Known => {
    const isThing = namesAThing(spelling, 'mt') && !isEnglish(spelling);
    const startsName = annotatedIn('mt').get(spelling)?.startsName ?? false;
    return {
      spelling: spelling.replace(particle, ''),
      rarity: isThing ? maxCommonRarity : rarity,
      isHeadword: isThing && startsName && !inflected.test(spelling),
      isAdded: true,
    };
  });
  const words = annotated.toSorted((a, b) => a.rarity - b.rarity);
  const derived = deriveFrom('mt', { words, refused: [], coarse: [], files: {} });

  return {
    ...derived,
    // Every word is an added one, so the table of spellings is the whole dictionary.
    files: {
      ...derived.files,
      [files.words]: derived.files[files.spellings] ?? '',
      [files.definitions]: '',
    },
  };
}
