import { readFileSync } from 'node:fs';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';

function read(file: string): Map<Language, string[]> {
  const text = readFileSync(new URL(file, import.meta.url), 'utf8');
  return new Map(
    Array.from(text.matchAll(/^(\w+): (.+)/gm), ([, language, words = '']) => [
      language as Language,
      words.split(' '),
    ]),
  );
}

/** Model-written words, as they are spelled, that no dictionary is built from. */
export const everydayWords = read('words.txt');

/** The same for inflected forms. */
export const inflectedWords = read('inflected.txt');
