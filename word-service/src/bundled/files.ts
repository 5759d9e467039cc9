import type { Dictionary } from '@reverse-hangman/shared/contracts/words';

/** What the build says of each dictionary. */
export type Entry = Pick<
  Dictionary,
  'id' | 'name' | 'language' | 'wordCount' | 'suits' | 'revision'
>;

export const indexFile = 'index.json';

/** In each dictionary's folder. */
export const lexiconFile = 'lexicon.tsv';
