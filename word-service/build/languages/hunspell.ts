import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { canBeSpoken, elides } from '../../src/bundled/hunspell/habits';
import { openSpeller, readHunspellFile } from '../../src/bundled/hunspell/speller';
import { capitalised, casesOf, hasCapitalNouns } from '../../src/letter-case';
import { annotatedIn } from '../cldr';
import { everydayWordsIn, familiarRarity, isEnglish } from '../everyday';
import { firstNamesIn } from '../first-names';
import { lettersIn } from '../letters';
import { readFrequent } from './frequent';
import { mayBeBase } from './inflected';
import { loanwordsFor } from './loanwords';
import { countriesIn, germanNames } from './names';
import { croatianFormsOf, inCyrillic, inLatin } from './serbo-croatian';
import { readStems, type Stems } from './stems';
import type { Known } from './known';
import { stemRarity, type Vocabulary } from './vocabulary';
import { readWider } from './wider';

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
    words
      .filter((stem) => stem.flags.length >= minFlags && mayBeBase(stem, language))
      .map(({ word }) => word),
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

/**
 * Where a spell checker has gaps among the most used words. Most others that it refuses are names,
 * English and slips. Norwegian has lost the words with an "oe", such as "noen", and Turkish writes
 * some in an older way, as "hükumet".
 */
const gaps: Partial<Record<Language, RegExp>> = { nb: /oe/, tr: /[çğöşü]/ };

/** No name is used as often as the words before this. */
const firstRankOfNames = 200;

/** The most used words that the spell checker lacks. */
function overlookedIn(language: Language, has: (spelling: string) => boolean): Known[] {
  const gap = gaps[language];
  if (!gap) return [];
  const firstNames = firstNamesIn(language);
  const mayBeName = (word: string): boolean =>
    has(capitalised(word, language)) || firstNames.has(word) || isEnglish(word);
  return readFrequent(language)
    .filter(({ rarity }) => rarity < maxCommonRarity)
    .flatMap(({ spellings }, rank) =>
      spellings.filter(
        (word) => gap.test(word) && !has(word) && (rank < firstRankOfNames || !mayBeName(word)),
      ),
    )
    .map((spelling) => ({ spelling, rarity: familiarRarity, isHeadword: false, isAdded: true }));
}

/** Croatian's spell checker lists "svijetli" without its base form, "svijetao". Serbian's has those. */
function croatianAdjectivesIn(stems: string[]): string[] {
  const serbian = new Set(readStems('sr').words.map(({ word }) => word));
  return stems
    .filter((stem) => /[^aeioul]li$/.test(stem))
    .map((stem) => stem.replace(/li$/, 'ao'))
    .filter((word) => serbian.has(inCyrillic(word)));
}

/** What the spell checkers of other languages have, and this one lacks. */
function borrowedFor(
  language: Language,
  { words }: Stems,
  has: (spelling: string) => boolean,
): Known[] {
  const stems = words.map(({ word }) => word);
  return [
    ...loanwordsFor(language, stems),
    ...(language === 'hr' ? croatianAdjectivesIn(stems) : []),
  ]
    .filter((spelling) => !has(spelling))
    .map((spelling) => ({ spelling, rarity: stemRarity, isHeadword: false, isAdded: true }));
}

export async function readHunspellVocabulary(language: Language): Promise<Vocabulary> {
  const stems = readStems(language);
  const speller = await openSpeller(language);
  const isHeadword = headwordTest(language, stems);
  const isOrdinary = shapeTest(language);
  const listed = new Set(stems.words.map(({ word }) => word).filter(isOrdinary));

  function analysed(spelling: string, rarity: number): Known {
    const bases = speller.stemsOf(spelling);
    return { spelling, rarity, isHeadword: isHeadword(spelling), bases, stems: bases };
  }

  const forms = readFrequent(language).flatMap(({ spellings, rarity }): Known[] => {
    const [found] = spellings.flatMap((spelling) => speller.accepted(spelling) ?? []);
    if (found === undefined || !isOrdinary(found)) return [];
    // "frage" is a form of "fragen", but "Frage" is a word of its own.
    const spelling = casesOf(found, language).find((word) => listed.has(word)) ?? found;
    return [analysed(spelling, rarity)];
  });
  const has = (spelling: string): boolean =>
    listed.has(spelling) || speller.accepted(spelling) === spelling;
  const everyday = everydayWordsIn(language, has).map(({ spelling, rarity, isAdded }): Known => {
    if (isAdded) return { spelling, rarity, isHeadword: false, isAdded };
    const known = analysed(spelling, rarity);
    const usage = annotatedIn(language).get(spelling);
    // Croatian has no ranking of its own to deal from.
    if (language === 'hr' && usage?.standsAlone) return { ...known, rarity: maxCommonRarity };
    return { ...known, isHeadword: known.isHeadword && usage?.isName === true };
  });
  const wider = readWider(language);
  const further = [
    ...everyday,
    ...overlookedIn(language, has),
    ...borrowedFor(language, stems, has),
  ].filter(({ spelling }) => isOrdinary(spelling) && !(elides(language) && spelling.includes("'")));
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
    words: [...forms, ...commonStems, ...rest, ...further],
    rare: wider.words.filter((word) => !listed.has(word)),
    refused,
    coarse: marked(stems, 'NOSUGGEST'),
    files: {
      ...wider.files,
      'licences/hunspell-dictionary.txt': readHunspellFile(language, 'license'),
    },
  };
}
