import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { canBeSpoken } from '../../src/bundled/hunspell/habits';
import { openSpeller, readHunspellFile } from '../../src/bundled/hunspell/speller';
import { capitalised, casesOf, hasCapitalNouns } from '../../src/letter-case';
import { lettersIn } from '../letters';
import { readFrequent } from './frequent';
import { countriesIn, germanNames } from './names';
import { croatianFormsOf, inLatin } from './serbo-croatian';
import { readStems, type Stems } from './stems';
import { stemRarity, type Known, type Vocabulary } from './vocabulary';

const marked = (stems: Stems, option: string): string[] =>
  stems.words.filter((stem) => stems.isMarked(stem, option)).map(({ word }) => word);

/** Turkish lists inflected forms as stems too, but with only a few flags, of some four characters each. */
const minTurkishFlags = 60;

/** Whether a word is a stem that can be inflected, and so a base form. */
function headwordTest(language: Language, { words }: Stems): (word: string) => boolean {
  // Georgian's common words are all base forms, and Serbian lists every form as a stem.
  if (language === 'ka') return () => true;
  if (language === 'sr') {
    const isCroatian = headwordTest('hr', readStems('hr'));
    return (word) => croatianFormsOf(inLatin(word)).some(isCroatian);
  }
  const minFlags = language === 'tr' ? minTurkishFlags : 1;
  const inflected = new Set(
    words.filter(({ flags }) => flags.length >= minFlags).map(({ word }) => word),
  );
  // Subtitles are full of people called "mark" and "rose".
  const alsoNames = new Set(
    hasCapitalNouns(language)
      ? []
      : words.map(({ word }) => word).filter((word) => /^\p{Lu}/u.test(word)),
  );
  return (word) => inflected.has(word) && !alsoNames.has(capitalised(word, language));
}

function namesIn(language: Language, stems: Stems): string[] {
  if (language === 'ka') return countriesIn(language);
  if (language !== 'de') return [];
  return [...germanNames(stems), ...countriesIn(language)].flatMap((name) => [name, `${name}s`]);
}

/** A unit symbol, such as "mbar", is a short word that keeps its case and that nobody says. */
function symbolsIn(stems: Stems, forms: Known[]): string[] {
  const said = new Set(forms.map(({ spelling }) => spelling));
  return marked(stems, 'KEEPCASE').filter((word) => /^\p{Ll}{3,4}$/u.test(word) && !said.has(word));
}

/** Whether it is written as one ordinary word is: no name, and no abbreviation. */
function shapeTest(language: Language): (word: string) => boolean {
  const shape = hasCapitalNouns(language)
    ? /^\p{L}(['-]?\p{Ll})*$/u
    : /^[\p{Ll}\p{Lo}](['-]?[\p{Ll}\p{Lo}])*$/u;
  const lettersOf = lettersIn(language);
  return (word) =>
    shape.test(word) &&
    (canBeSpoken(word, language) || canBeSpoken(lettersOf(word) ?? '', language));
}

/** One frequent form may come from an obscure stem by chance. This many make the stem common. */
const formsOfACommonStem = 3;

/** These trace common nouns to verbs that nobody knows: "amigo" to "amigar", "tavolo" to "tavolare". */
const hasLookalikeVerbs = (language: Language): boolean => language === 'pt' || language === 'it';

function commonStemsOf(forms: Known[]): string[] {
  const counts = new Map<string, number>();
  for (const { bases: [base, another] = [] } of forms) {
    if (base !== undefined && another === undefined) counts.set(base, (counts.get(base) ?? 0) + 1);
  }
  return [...counts].filter(([, count]) => count >= formsOfACommonStem).map(([base]) => base);
}

export async function readHunspellVocabulary(language: Language): Promise<Vocabulary> {
  const stems = readStems(language);
  const speller = await openSpeller(language);
  const isHeadword = headwordTest(language, stems);
  const isOrdinary = shapeTest(language);
  const listed = new Set(stems.words.map(({ word }) => word).filter(isOrdinary));

  const forms = readFrequent(language).flatMap(({ spellings, rarity }): Known[] => {
    const [found] = spellings.flatMap((spelling) => speller.accepted(spelling) ?? []);
    if (found === undefined || !isOrdinary(found)) return [];
    // "frage" is a form of "fragen", but "Frage" is a word of its own.
    const spelling = casesOf(found, language).find((word) => listed.has(word)) ?? found;
    return [
      { spelling, rarity, isHeadword: isHeadword(spelling), bases: speller.stemsOf(spelling) },
    ];
  });
  // A Turkish stem is often half a word: "yaptır", "bırakabil".
  const commonStems = (language === 'tr' ? [] : commonStemsOf(forms))
    .filter((word) => listed.has(word))
    .map((spelling) => ({
      spelling,
      rarity: maxCommonRarity,
      isHeadword: !hasLookalikeVerbs(language) && isHeadword(spelling),
    }));
  const rest = Array.from(listed, (spelling) => ({
    spelling,
    rarity: stemRarity,
    isHeadword: false,
  }));
  const refused = [...namesIn(language, stems), ...symbolsIn(stems, forms)];
  speller.dispose();

  return {
    words: [...forms, ...commonStems, ...rest],
    refused,
    coarse: marked(stems, 'NOSUGGEST'),
    files: { 'licences/hunspell-dictionary.txt': readHunspellFile(language, 'license') },
  };
}
