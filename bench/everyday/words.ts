import { readFileSync } from 'node:fs';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';

const text = readFileSync(new URL('words.txt', import.meta.url), 'utf8');

/** Model-written words, as they are spelled, that no dictionary is built from. */
export const everydayWords = new Map(
  Array.from(text.matchAll(/^(\w+): (.+)/gm), ([, language, words = '']) => [
    language as Language,
    words.split(' '),
  ]),
);
