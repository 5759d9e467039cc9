import alphabets from './alphabets.json' with { type: 'json' };

export type Language = keyof typeof alphabets;

/** One key of an alphabet: a single lower-case code point. */
export type Letter = string;

export interface Alphabet {
  language: Language;
  letters: readonly Letter[];
  /** None in Hebrew and Arabic. */
  vowels: readonly Letter[];
  /** Characters that are no keys, and the letters they stand for. */
  fold: Readonly<Record<string, string>>;
  direction: 'ltr' | 'rtl';
}

export const languages = Object.keys(alphabets) as Language[];

export function alphabetOf(language: Language): Alphabet {
  const { letters, vowels, fold, direction } = alphabets[language];
  return {
    language,
    letters: Array.from(letters),
    vowels: Array.from(vowels),
    fold,
    direction: direction === 'rtl' ? 'rtl' : 'ltr',
  };
}

/** The letters that only loanwords have, and that a stored match may lack. */
const loanLetters: Partial<Record<Language, string>> = { pl: 'qvx' };

export const hasLoanLetters = (language: Language): boolean => language in loanLetters;

export interface MatchKeys {
  language: Language;
  withLoanLetters?: boolean;
}

/** Reverse Hangman counts the letters that are left, so a match keeps the keys that it began with. */
export function alphabetOfMatch({ language, withLoanLetters }: MatchKeys): Alphabet {
  const alphabet = alphabetOf(language);
  const lacking = withLoanLetters ? undefined : loanLetters[language];
  if (lacking === undefined) return alphabet;
  return { ...alphabet, letters: alphabet.letters.filter((letter) => !lacking.includes(letter)) };
}
