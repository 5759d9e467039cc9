import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { cuss as es } from 'cuss/es';
import { cuss as fr } from 'cuss/fr';
import { cuss as it } from 'cuss/it';
import { cuss as pt } from 'cuss/pt';
import { files } from '../../src/bundled/files';
import { makeSortedTable } from '../../src/sorted-table';
import { calendarWordsIn } from '../calendar';
import { annotatedIn, readCldrFile } from '../cldr';
import { makeKeyTable, type Derived } from '../derived';
import { familiarRarity } from '../everyday';
import { lettersIn } from '../letters';
import { readPackageFile, readPackageList } from '../packages';
import { dealingTest } from './dealt';
import type { Known } from './known';
import { matcherOf, readNotes } from './notes';

/** What a language's own source says. */
export interface Vocabulary {
  /** The most common first. A word may come more than once. */
  words: Known[];
  /** Words to accept, of too little use for the lexicon's memory. */
  rare?: string[];
  /** Names and abbreviations. */
  refused: string[];
  /** Words that the source accepts and would rather not show. */
  coarse: string[];
  files: Derived['files'];
}

/** For a stem of which nothing is known but that it exists. */
export const stemRarity = 4;

/** Longer words are hardly ever played, and are still accepted. */
const maxLexiconLength = 14;

/** Several spell checkers list these. "vi" and "xi" are missing because they are words. */
const romanNumerals = 'ii iii iv vii viii ix xii xiii xiv xv xvi xvii xviii xix'.split(' ');

const cussRatings: Partial<Record<Language, Record<string, number>>> = { es, fr, it, pt };
const naughtyLists: Partial<Record<Language, string>> = {
  ...Object.fromEntries(
    'de nl fr es pt it sv da pl cs tr ar'.split(' ').map((code) => [code, code]),
  ),
  nb: 'no',
};

function listedOffensive(language: Language): string[] {
  const list = naughtyLists[language];
  const rated = Object.entries(cussRatings[language] ?? {});
  return [
    ...(list ? readPackageList('naughty-words', `${list}.json`) : []),
    ...rated.filter(([, rating]) => rating >= 1).map(([word]) => word),
  ];
}

/**
 * Croatian is ranked by a Serbian list, and its spell checker lets "hiljada" and "voz" pass. So only
 * what CLDR's Croatian has, in this form or as its base, is common.
 */
function rarityOf({ spelling, rarity, bases = [] }: Known, language: Language): number {
  const isVouchedFor =
    language !== 'hr' || [spelling, ...bases].some((word) => annotatedIn('hr').has(word));
  return isVouchedFor ? rarity : Math.max(rarity, familiarRarity);
}

export function deriveFrom(language: Language, vocabulary: Vocabulary): Derived {
  const lettersOf = lettersIn(language);
  const folded = (words: string[]): string[] => words.flatMap((word) => lettersOf(word) ?? []);
  const notes = readNotes(language);
  const swearing = matcherOf(notes.offensive, language);
  const unpicked = matcherOf(notes.unpicked, language);
  const refused = new Set(folded([...vocabulary.refused, ...notes.refused, ...romanNumerals]));
  const vouched = [...calendarWordsIn(language), ...notes.accepted];
  for (const word of folded(vouched)) {
    refused.delete(word);
    refused.delete(`${word}s`);
  }
  const coarse = new Set(folded(vocabulary.coarse));
  const offensive = new Set(folded([...listedOffensive(language), ...notes.offensive]));

  const isDealt = dealingTest(language, vocabulary.words);
  // "coeur" is no new word beside "cœur".
  const own = new Set(
    folded(vocabulary.words.filter(({ isAdded }) => !isAdded).map(({ spelling }) => spelling)),
  );
  const words = [
    ...vocabulary.words.filter(
      ({ spelling, isAdded }) => !isAdded || !own.has(lettersOf(spelling) ?? ''),
    ),
    ...vouched.map((spelling): Known => ({
      spelling,
      rarity: familiarRarity,
      isHeadword: false,
      isAdded: true,
    })),
  ].sort((a, b) => a.rarity - b.rarity);

  const lexicon = new Map<string, LexiconEntry>();
  const spellings = new Map<string, string[]>();
  for (const word of words) {
    const { spelling, bases = [], isAdded } = word;
    const letters = lettersOf(spelling);
    if (letters === null || refused.has(letters)) continue;

    const earlier = lexicon.get(letters);
    const written = spellings.get(letters) ?? (earlier ? [letters] : []);
    if (!written.includes(spelling) && (earlier || isAdded || spelling !== letters))
      spellings.set(letters, [...written, spelling]);
    if (earlier) continue;

    const forms = [letters, ...folded(bases)];
    if (swearing.test(letters) || isSlur(letters)) offensive.add(letters);
    const mayOffend = forms.some(
      (form) => offensive.has(form) || coarse.has(form) || unpicked.test(form),
    );
    const use = mayOffend ? 'neither' : isDealt(word) ? 'choose' : 'name';
    lexicon.set(letters, { letters, rarity: rarityOf(word, language), use });
  }

  for (const word of vocabulary.rare ?? []) {
    const letters = lettersOf(word.toLocaleLowerCase(language));
    if (letters !== null && !lexicon.has(letters)) spellings.set(letters, [word]);
  }

  for (const word of notes.accepted) {
    const letters = lettersOf(word) ?? '';
    spellings.set(letters, [...new Set([word, ...(spellings.get(letters) ?? [])])]);
  }

  return {
    lexicon: [...lexicon.values()].filter(({ letters }) => letters.length <= maxLexiconLength),
    known: vocabulary.words,
    mostUsed: folded(
      words.filter(({ rarity }) => rarity <= maxCommonRarity).map(({ spelling }) => spelling),
    ),
    offensive,
    swearing,
    files: {
      ...vocabulary.files,
      [files.spellings]: makeSortedTable(
        Array.from(spellings, ([letters, all]) => [letters, all.join()]),
      ),
      [files.refused]: makeKeyTable(refused),
      'licences/cldr.txt': readCldrFile('LICENSE'),
      'licences/naughty-words.txt': readPackageFile('naughty-words', 'LICENSE'),
    },
  };
}
