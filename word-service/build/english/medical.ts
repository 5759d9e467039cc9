import { gunzipSync } from 'node:zlib';
import { maxCommonRarity, maxRarity } from '@reverse-hangman/shared/contracts/lexicon';
import type { Derived } from '../derived';
import { readPackageBytes } from '../packages';
import { baseFormsOf, type BaseForm } from './base-forms';
import { formsOf, isTouchy, readListedOffensive } from './offensive';
import { lettersOf, readSpellings } from './spellings';
import { readWordNet, type WordNet } from './wordnet';
import { tablesOf, type EnglishWord } from './words';

const source = '@cspell/dict-medicalterms';

/** The list also has many ordinary words, so a term is told by its definition. */
const medicalStems = [
  'disease disorder inflammation infection syndrome symptom abnormal patholog medic surg therap',
  'drug vaccin antibod diagnos fever pain injur wound patient physician bacteri virus hormone',
  'enzyme gland bone muscle nerve arter vein blood tissue membrane cartilage joint skull brain',
  'heart lung kidney liver stomach intestin spinal throat skin tooth teeth eyeball cavity anatom',
].flatMap((line) => line.split(' '));
const medical = new RegExp(`\\b(${medicalStems.join('|')})(?!t\\b|t[ei])`);

/** Their definitions have such a stem by chance, as an apple has a skin, or are unfit for a class. */
const unpicked = new Set(
  `accident amalgam anise aniseed apple beats belemnite benjamin billfish bird blenny blowfish
  brushing cistern cobra codex cogwheel coil comb comfort compensation conservation creeps
  crinkleroot crocodile danger deutzia drum drumhead drumstick fillet fish flooding food founder
  ganja gear geode grape gumming hairtail hearts heliotrope henbit hinge hippo hollow humpback iron
  juice katzenjammer kindred lard leaflet leather lichen lute luting maimed mammal mammalian mortise
  nebula painting pearly polyurethane prepuce puffer relative reptile restitution rhinoceros rodent
  sandalwood seam shark smegma spool squatting steatite succulent suet toponymy tunic watching
  zipper`.split(/\s+/),
);

/** Terms that an educated reader has met: those of the ordinary word lists, up to this rarity. */
const maxFamiliarRarity = 4;

/** The list's short entries that are no ordinary words are abbreviations and pieces: "mri", "atic". */
const maxFragmentLength = 5;

function meaningOf(letters: string, wordNet: WordNet): BaseForm | undefined {
  const senses = wordNet.get(letters) ?? [];
  const sense = senses.find(({ definition }) => medical.test(definition)) ?? senses[0];
  return sense ? { word: letters, sense } : baseFormsOf(letters, wordNet)[0];
}

export function deriveMedical(): Derived {
  const wordNet = readWordNet();
  const english = readSpellings();
  const offensive = new Set([...readListedOffensive()].flatMap(formsOf));
  const listed = gunzipSync(readPackageBytes(source, 'dict/medicalterms-en.txt.gz')).toString();

  const spellings = new Map<string, string>();
  // Names and brands have capitals.
  for (const spelling of listed.match(/^\p{Ll}[\p{Ll}-]+$/gmu) ?? []) {
    const letters = lettersOf(spelling);
    if (letters === null || spellings.has(letters)) continue;
    if (letters.length > maxFragmentLength || english.has(letters))
      spellings.set(letters, spelling);
  }
  for (const letters of [...spellings.keys()]) {
    for (const form of formsOf(letters)) {
      const isInflection =
        english.has(form) && baseFormsOf(form, wordNet).some(({ word }) => word === letters);
      if (isInflection && !spellings.has(form)) spellings.set(form, form);
    }
  }

  const words = Array.from(spellings, ([letters, spelling]): EnglishWord => {
    const meaning = meaningOf(letters, wordNet);
    const [usual] = wordNet.get(letters) ?? [];
    const rarity = english.get(letters)?.rarity ?? maxRarity;
    const pickable =
      rarity <= maxFamiliarRarity &&
      spelling === letters &&
      !unpicked.has(letters) &&
      usual?.partOfSpeech === 'noun' &&
      medical.test(usual.definition);
    const mayOffend = offensive.has(letters) || isTouchy(letters, meaning?.sense.definition ?? '');
    return {
      letters,
      spellings: [spelling],
      meaning,
      rarity: pickable ? Math.max(rarity - 2, 0) : Math.max(rarity, maxCommonRarity + 1),
      use: mayOffend ? 'neither' : pickable ? 'choose' : 'name',
    };
  });

  return {
    lexicon: words,
    offensive: [],
    files: {
      ...tablesOf(words),
      'licences/medical-terms.txt': readPackageBytes(source, 'LICENSE'),
    },
  };
}
