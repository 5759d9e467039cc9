import { readFileSync } from 'node:fs';
import { parseLexiconLine, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';

export const lexiconText = readFileSync(
  new URL('../dist/dictionaries/en/lexicon.tsv', import.meta.url),
  'utf8',
);

export const lexiconEntries: LexiconEntry[] = lexiconText.split('\n').map(parseLexiconLine);
