import type { ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { OutsideDictionary } from './outside/outside-dictionary';

export interface ListedWord {
  /** Every way to write these letters, the most common first. */
  spellings: string[];
  definition: string | null;
  /** The folded letters of words that it may be a form of. */
  bases?: string[];
}

/** A dictionary is cheap to hold: it loads its words when they are first asked for. */
export interface OpenDictionary {
  about: Dictionary;
  /** By a word's folded letters. `typed` is a spelling of them, normalised, that is worth a try. */
  find(letters: string, typed: string): Promise<ListedWord | null>;
  /** The words that the computer knows, in the format of the lexicon contract. */
  lexicon(): Promise<Buffer>;
  /** The same for the inflections and category words that the lexicon lacks, sorted. */
  forms?(): Promise<Buffer>;
  /** The same for one of `about.categories`, with entries as they are written. Null for any other. */
  category?(id: string): Promise<Buffer | null>;
  /** What an entry means in a category, by its folded letters. */
  meaningIn?(category: string, letters: string): Promise<string | null>;
  /** Of an own list: the entries that are played in this spelling, and say more than it. */
  entriesSpelled?(spelling: string): Promise<ListEntry[]>;
  /** Asked about words that are not listed. */
  outside: OutsideDictionary | null;
}

/** Where dictionaries of one origin are kept. */
export interface DictionarySource {
  /** Those that anybody may know of. */
  list(): Promise<Dictionary[]>;
  open(id: string): Promise<OpenDictionary | null>;
}

/** The fields of a dictionary that follow from its language. */
export function inLanguage(
  language: Language,
): Pick<Dictionary, 'language' | 'letters' | 'direction'> {
  const { letters, direction } = alphabetOf(language);
  return { language, letters: [...letters], direction };
}
