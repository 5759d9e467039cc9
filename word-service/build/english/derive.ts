import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import type { Derived } from '../derived';
import { baseFormsOf, type BaseForm } from './base-forms';
import { formsOf, isTouchy, readListedOffensive } from './offensive';
import { readPackageFile } from '../packages';
import { readSpellings } from './spellings';
import { readWordNet, type Sense } from './wordnet';
import { tablesOf, type EnglishWord } from './words';

/** An everyday word that only looks like a form of an offensive one is none: "butter", "assess". */
const maxEverydayRarity = 1;

/** A word's own meaning, unless it is far more often an inflection: "was", but not "building". */
function meaningOf(
  word: string,
  own: Sense | undefined,
  base: BaseForm | undefined,
): BaseForm | undefined {
  const isInflection = base && (!own || (own.uses === 0 && base.sense.uses > 0));
  return isInflection ? base : own && { word, sense: own };
}

export function deriveEnglish(): Derived {
  const wordNet = readWordNet();
  const listedOffensive = readListedOffensive();
  const offensive = new Set([...listedOffensive].flatMap(formsOf));
  const words: EnglishWord[] = [];

  for (const [letters, { spellings, rarity }] of readSpellings()) {
    const bases = baseFormsOf(letters, wordNet);
    const meaning = meaningOf(letters, wordNet.get(letters)?.[0], bases[0]);
    const forms = [letters, ...bases.map((base) => base.word)];
    if (forms.some((form) => listedOffensive.has(form))) offensive.add(letters);
    else if (rarity <= maxEverydayRarity) offensive.delete(letters);

    const pickable =
      rarity <= maxCommonRarity &&
      meaning?.word === letters &&
      !bases.some((base) => base.sense.partOfSpeech !== 'adj') &&
      !(meaning.sense.partOfSpeech === 'adv' && letters.endsWith('ly'));
    const mayOffend =
      offensive.has(letters) ||
      forms.some((form) => isTouchy(form, meaning?.sense.definition ?? ''));
    const use = mayOffend ? 'neither' : pickable ? 'choose' : 'name';
    words.push({ letters, spellings, rarity, meaning, use });
  }

  return {
    lexicon: words,
    offensive,
    files: {
      ...tablesOf(words),
      'licences/word-list.txt': readPackageFile('word-list', 'license'),
      'licences/naughty-words.txt': readPackageFile('naughty-words', 'LICENSE'),
      'licences/cuss.txt': readPackageFile('cuss', 'license'),
    },
  };
}
