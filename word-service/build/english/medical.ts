import { gunzipSync } from 'node:zlib';
import { maxCommonRarity, maxRarity } from '@reverse-hangman/shared/contracts/lexicon';
import type { Derived } from '../derived';
import { readPackageBytes } from '../packages';
import { baseFormsOf, type BaseForm } from './base-forms';
import { readChoices } from './choices';
import { readMeanings } from './meanings';
import { formsOf, isTouchy, readListedOffensive } from './offensive';
import { lettersOf, readSpellings } from './spellings';
import { readWordNet } from './wordnet';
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
  `abscission accident acetum amalgam angostura aniline anise aniseed antisyphilitic apple
  arthromere arthropod arthrospore auxin beats belemnite benjamin bighead billfish bird blenny
  blowfish blubber bones botanical brushing calendula cambium casework cellulose cephalochordate
  chancre chi chordate cistern cobra codex cogwheel coil comb comfort compensation confusion
  consanguinity conservation contraception craniate craw creeps crenation crinkleroot crocodile
  ctenophore danger deflection dehiscence deutzia dewlap dolor drum drumhead drumstick edentate
  egomaniac erythrite exocarp exuviae fear fenugreek fillet fish flooding folie food founder ganja
  gear gemma geode gleet gonococcus grape gumming guttural hairtail hearts heliotrope hematocele
  henbit herb hinge hippo hollow housefly humpback hydrocele ichor indusium infantilism insecurity
  iron juice katzenjammer kindred kinin lard leaflet leather lenticel lichen lues lute luting
  maimed mammal mammalian mammilla megalomaniac meristem mortise nebula nettle nitrogen obstruent
  orchidectomy orchitis ovotestis painting pearly pedology peristome pharyngeal phloem
  phytohormone polyurethane pox prepuce pubis puffer quack relative reptile restitution rhinoceros
  rodent ruminant sandalwood sanguine saprophyte sarsaparilla schizoid seam shark smegma sociopath
  spool sporophore squatting steatite stifle stigmata stigmatic stratum stria striation succulent
  suet tampon tannin tansy toponymy tumescence tunic tympan udder vasectomy venation vertebrate
  vulvitis watching wattle wort xylem zipper`.split(/\s+/),
);

/** Terms that an educated reader has met: those of the ordinary word lists, up to this rarity. */
const maxFamiliarRarity = 4;

/** The list's short entries that are no ordinary words are abbreviations and pieces: "mri", "atic". */
const maxFragmentLength = 5;

export function deriveMedical(): Derived {
  const wordNet = readWordNet();
  const everyday = readMeanings(wordNet);
  const choices = readChoices('medical-meanings.txt', wordNet);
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

  function meaningOf(word: string): BaseForm | undefined {
    const senses = everyday.sensesOf(word);
    const sense =
      choices.get(word) ?? senses.find(({ definition }) => medical.test(definition)) ?? senses[0];
    return sense ? { word, sense } : everyday.meaningOf(word);
  }

  const words = Array.from(spellings, ([letters, spelling]): EnglishWord => {
    const meaning = meaningOf(letters);
    const [usual] = wordNet.get(letters) ?? [];
    const rarity = english.get(letters)?.rarity ?? maxRarity;
    const pickable =
      rarity <= maxFamiliarRarity &&
      spelling === letters &&
      !unpicked.has(letters) &&
      meaning?.word === letters &&
      usual?.partOfSpeech === 'noun' &&
      medical.test(usual.definition);
    const mayOffend =
      offensive.has(letters) ||
      everyday.isMostlyUnfit(letters) ||
      isTouchy(letters, meaning?.sense.definition ?? '');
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
