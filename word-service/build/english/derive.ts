import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { asShown } from '../../src/definitions';
import { annotatedIn, readCldrFile } from '../cldr';
import type { Derived } from '../derived';
import { firstNamesIn } from '../first-names';
import { baseFormsOf } from './base-forms';
import { readMeanings } from './meanings';
import { formsOf, isTouchy, readListedOffensive } from './offensive';
import { readPackageFile } from '../packages';
import { readSpellings } from './spellings';
import { readWordNet } from './wordnet';
import { tablesOf, type EnglishWord } from './words';

/** An everyday word that only looks like a form of an offensive one is none: "butter", "assess". */
const maxEverydayRarity = 1;

export function deriveEnglish(): Derived {
  const wordNet = readWordNet();
  const { sensesOf, meaningOf, isMostlyUnfit } = readMeanings(wordNet);
  const listedOffensive = readListedOffensive();
  const offensive = new Set([...listedOffensive].flatMap(formsOf));
  const firstNames = firstNamesIn('en');
  const words: EnglishWord[] = [];

  for (const [letters, { spellings, rarity, isUnvetted = false }] of readSpellings()) {
    const bases = baseFormsOf(letters, wordNet);
    const meaning = meaningOf(letters);
    const forms = [letters, ...bases.map((base) => base.word)];
    if (forms.some((form) => listedOffensive.has(form) || isSlur(form))) offensive.add(letters);
    else if (rarity <= maxEverydayRarity) offensive.delete(letters);

    // "hope" and "daisy" are words first, and "sally" and "peter" are not.
    const isMostlyAName = firstNames.has(letters) && rarity > 0 && !annotatedIn('en').has(letters);
    const pickable =
      rarity <= maxCommonRarity &&
      !isMostlyAName &&
      meaning?.word === letters &&
      !bases.some((base) => base.sense.partOfSpeech !== 'adj') &&
      !(meaning.sense.partOfSpeech === 'adv' && letters.endsWith('ly'));
    const mayOffend =
      isUnvetted ||
      offensive.has(letters) ||
      (meaning?.word === letters ? [letters] : forms).some(isMostlyUnfit) ||
      forms.some((form) => isTouchy(form, meaning?.sense.definition ?? ''));
    const use = mayOffend ? 'neither' : pickable ? 'choose' : 'name';
    words.push({ letters, spellings, rarity, meaning, use });
  }

  return {
    lexicon: words,
    offensive,
    define(entry) {
      const key = entry.toLowerCase().replaceAll(' ', '_');
      // As an entry, "curling" is a thing of its own rather than a form of "curl".
      const [sense] = sensesOf(key);
      const meaning = sense ? { word: key, sense } : meaningOf(key);
      return meaning && asShown(key, meaning.word, meaning.sense.definition);
    },
    files: {
      ...tablesOf(words),
      'licences/word-list.txt': readPackageFile('word-list', 'license'),
      'licences/naughty-words.txt': readPackageFile('naughty-words', 'LICENSE'),
      'licences/cldr.txt': readCldrFile('LICENSE'),
      'licences/cspell.txt': readPackageFile('@cspell/dict-en-gb', 'LICENSE'),
      'licences/cuss.txt': readPackageFile('cuss', 'license'),
    },
  };
}
