import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { cuss as es } from 'cuss/es';
import { cuss as fr } from 'cuss/fr';
import { cuss as it } from 'cuss/it';
import { cuss as pt } from 'cuss/pt';
import { files } from '../../src/bundled/files';
import { makeSortedTable } from '../../src/sorted-table';
import { makeKeyTable, type Derived } from '../derived';
import { lettersIn } from '../letters';
import { readPackageFile, readPackageList } from '../packages';
import { matcherOf, readNotes } from './notes';

export interface Known {
  spelling: string;
  rarity: number;
  /** Whether it is a common word in the form that a dictionary would list. */
  isHeadword: boolean;
  /** Words that it may be a form of. */
  bases?: string[];
}

/** What a language's own source says. */
export interface Vocabulary {
  /** The most common first. A word may come more than once. */
  words: Known[];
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

export function deriveFrom(language: Language, vocabulary: Vocabulary): Derived {
  const lettersOf = lettersIn(language);
  const folded = (words: string[]): string[] => words.flatMap((word) => lettersOf(word) ?? []);
  const notes = readNotes(language);
  const swearing = matcherOf(notes.offensive, language);
  const unpicked = matcherOf(notes.unpicked, language);
  const refused = new Set(folded([...vocabulary.refused, ...notes.refused, ...romanNumerals]));
  for (const word of folded(notes.accepted)) {
    refused.delete(word);
    refused.delete(`${word}s`);
  }
  const coarse = new Set(folded(vocabulary.coarse));
  const offensive = new Set(folded([...listedOffensive(language), ...notes.offensive]));

  const lexicon = new Map<string, LexiconEntry>();
  const spellings = new Map<string, string[]>();
  for (const { spelling, rarity, isHeadword, bases = [] } of vocabulary.words) {
    const letters = lettersOf(spelling);
    if (letters === null || refused.has(letters)) continue;

    const earlier = lexicon.get(letters);
    const written = spellings.get(letters) ?? (earlier ? [letters] : []);
    if (!written.includes(spelling) && (earlier || spelling !== letters))
      spellings.set(letters, [...written, spelling]);
    if (earlier) continue;

    const forms = [letters, ...folded(bases)];
    if (swearing.test(letters) || isSlur(letters)) offensive.add(letters);
    const mayOffend = forms.some(
      (form) => offensive.has(form) || coarse.has(form) || unpicked.test(form),
    );
    const use = mayOffend
      ? 'neither'
      : isHeadword && /^\p{L}+$/u.test(spelling)
        ? 'choose'
        : 'name';
    lexicon.set(letters, { letters, rarity, use });
  }

  for (const word of notes.accepted) {
    const letters = lettersOf(word) ?? '';
    spellings.set(letters, [...new Set([word, ...(spellings.get(letters) ?? [])])]);
  }

  return {
    lexicon: [...lexicon.values()].filter(({ letters }) => letters.length <= maxLexiconLength),
    known: vocabulary.words,
    offensive,
    swearing,
    files: {
      ...vocabulary.files,
      [files.spellings]: makeSortedTable(
        Array.from(spellings, ([letters, all]) => [letters, all.join()]),
      ),
      [files.refused]: makeKeyTable(refused),
      'licences/naughty-words.txt': readPackageFile('naughty-words', 'LICENSE'),
    },
  };
}
