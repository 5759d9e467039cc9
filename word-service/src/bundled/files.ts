// What the build writes into `dist/dictionaries`, and the service reads.
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';

export interface Entry extends Pick<
  Dictionary,
  'id' | 'name' | 'language' | 'wordCount' | 'suits' | 'categories' | 'revision'
> {
  /** What judges its words. */
  judge: 'tables' | 'hunspell' | 'trie';
}

export const indexFile = 'index.json';

/** In a dictionary's own folder. Each `.tsv` but the first two is a sorted table. */
export const files = {
  lexicon: 'lexicon.tsv',
  /** In the lexicon's format: further words that a round of Ghost can reach. */
  forms: 'forms.tsv',
  /** Letters; their spellings, where those differ; the key of their definition. */
  words: 'words.tsv',
  /** A base form and its part of speech, as `clock:noun`; the definition. */
  definitions: 'definitions.tsv',
  /** Letters; their spellings. Only words that the judge lacks, or that are not spelled as their letters. */
  spellings: 'spellings.tsv',
  /** Letters of the names and abbreviations that the spell checker lets through. */
  refused: 'refused.tsv',
  trie: 'words.btrie',
  common: 'common.tsv',
  /** It also has words that the list lacks and an outside dictionary may know. */
  offensive: 'offensive.tsv',
  /** A regular expression for the letters of further offensive words, such as compounds. */
  swearing: 'swearing.txt',
};

/** In the lexicon's format, with each entry as it is written in place of its letters. */
export const categoryFile = (category: string): string => `categories/${category}.tsv`;

/** A sorted table: an entry's letters; what it means in this category. */
export const categoryMeaningsFile = (category: string): string =>
  `categories/${category}.meanings.tsv`;
