import type { Language } from '@reverse-hangman/shared/letters/alphabet';

export const hasCapitalNouns = (language: Language): boolean => language === 'de';

export const capitalised = (word: string, language: Language): string =>
  word.charAt(0).toLocaleUpperCase(language) + word.slice(1);

/** How a dictionary may write a lower-case word that is no name. */
export const casesOf = (word: string, language: Language): string[] =>
  hasCapitalNouns(language) ? [word, capitalised(word, language)] : [word];
