import { readFileSync } from 'node:fs';
import { parseLexiconLine, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';

const textOf = (dictionary: string): string =>
  readFileSync(new URL(`../dist/dictionaries/${dictionary}/lexicon.tsv`, import.meta.url), 'utf8');

export const readLexicon = (dictionary: string): LexiconEntry[] =>
  textOf(dictionary).split('\n').map(parseLexiconLine);

export const lexiconText = textOf('en');
export const lexiconEntries = readLexicon('en');
