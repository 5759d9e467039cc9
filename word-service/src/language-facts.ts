import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import { LRUCache } from 'lru-cache';
import { files } from './bundled/files';
import { findRow } from './sorted-table';

/** What is known of a language's words without loading its dictionary. Words are folded letters. */
export interface LanguageFacts {
  /** Whether it is among the ten to forty thousand that are most used. */
  isCommon(language: Language, letters: string): boolean;
  isOffensive(language: Language, letters: string): boolean;
}

export function languageFacts(dist: string): LanguageFacts {
  const pathOf = (language: Language, file: string): string =>
    join(dist, 'dictionaries', language, file);
  const tables = new LRUCache<string, Buffer>({
    max: 64,
    memoMethod: (path) => readFileSync(path),
  });
  const lookUp = (file: string) => (language: Language, letters: string) =>
    findRow(tables.memo(pathOf(language, file)), letters) !== null;
  const swearing = new LRUCache<Language, RegExp>({
    max: 64,
    memoMethod: (language) => new RegExp(readFileSync(pathOf(language, files.swearing), 'utf8')),
  });
  const isListed = lookUp(files.offensive);
  return {
    isCommon: lookUp(files.common),
    isOffensive: (language, letters) =>
      isListed(language, letters) || swearing.memo(language).test(letters) || isSlur(letters),
  };
}
