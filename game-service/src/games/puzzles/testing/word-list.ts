import { readFileSync } from 'node:fs';
import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { parseLexicon, type Lexicon } from '../../lexicon';

/** A lexicon as a brute force reads it. */
export interface WordList {
  language: Language;
  lexicon: Lexicon;
  /** By length: the entries and the forms. */
  byLength: LexiconEntry[][];
  /** Of rarity up to 2. */
  everyday: LexiconEntry[];
}

export function wordListOf(language: Language, lexicon: Lexicon): WordList {
  const all = [...lexicon.entries(), ...lexicon.forms()];
  const byLength: LexiconEntry[][] = [];
  for (const entry of all) (byLength[entry.letters.length] ??= []).push(entry);
  return { language, lexicon, byLength, everyday: all.filter(({ rarity }) => rarity <= 2) };
}

export function bundledList(language: Language): WordList {
  const read = (name: string): string =>
    readFileSync(`dist/dictionaries/${language}/${name}.tsv`, 'utf8');
  return wordListOf(language, parseLexicon(read('lexicon'), read('forms')));
}

const sorted = (items: Iterable<string>): string => [...new Set(items)].sort().join(' ');

/** A fault, unless both have the same items. */
export const unlessSame = (what: string, claimed: string[], found: string[]): string[] =>
  sorted(claimed) === sorted(found) ? [] : [`${what}: ${sorted(claimed)}, not ${sorted(found)}`];

export const unless = (holds: boolean, fault: string): string[] => (holds ? [] : [fault]);
