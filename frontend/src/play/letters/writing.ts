import type { Alphabet, Language, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { isolate } from '../../platform/i18n/format';

/** Unicode gives Georgian capitals, but they are for headlines, and few fonts have them. */
const caseless = /\p{sc=Georgian}/u;
const rightToLeft = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;

/** A letter as keys and blanks show it. One whose capital reads as another letter has none: ß. */
export function capital(letter: Letter, language: Language = 'en'): string {
  const upper = letter.toLocaleUpperCase(language);
  return caseless.test(letter) || upper.toLocaleLowerCase(language) !== letter ? letter : upper;
}

/** A word of a game, fit to stand in a sentence of the interface. */
export const inSentence = (word: string): string => (rightToLeft.test(word) ? isolate(word) : word);

export const letterName = (letter: Letter, language?: Language): string =>
  inSentence(capital(letter, language));

/** Letters in a row, which runs the way that their script does. */
export const letterRow = (letters: readonly Letter[], language: Language): string =>
  inSentence(letters.map((letter) => capital(letter, language)).join(' '));

/** A pattern holds folded letters, but five Hebrew ones are written otherwise at a word's end. */
export function withFinalForms<Cell extends string | null>(
  cells: readonly Cell[],
  { language, fold }: Alphabet,
): (Cell | string)[] {
  if (language !== 'he') return [...cells];
  return cells.map((cell, index) => {
    // An apostrophe marks the letter before it, and does not end the word.
    const next = cells.slice(index + 1).find((one) => one !== "'");
    const isLast = next === undefined || next === ' ' || next === '-';
    return (isLast ? Object.keys(fold).find((form) => fold[form] === cell) : undefined) ?? cell;
  });
}
