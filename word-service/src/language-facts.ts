import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { LRUCache } from 'lru-cache';
import { findRow } from './sorted-table';

/** Small sorted tables of folded letters that the build derives for each language. */
export const factFiles = { common: 'common.tsv', offensive: 'offensive.tsv' };

/** What is known of a language's words without loading its dictionary. Words are folded letters. */
export interface LanguageFacts {
  /** Whether it is among the ten to forty thousand that are most used. */
  isCommon(language: Language, letters: string): boolean;
  isOffensive(language: Language, letters: string): boolean;
}

export function languageFacts(dist: string): LanguageFacts {
  const tables = new LRUCache<string, Buffer>({
    max: 64,
    memoMethod: (path) => readFileSync(path),
  });
  const lookUp = (file: string) => (language: Language, letters: string) =>
    findRow(tables.memo(join(dist, 'dictionaries', language, file)), letters) !== null;
  return { isCommon: lookUp(factFiles.common), isOffensive: lookUp(factFiles.offensive) };
}
