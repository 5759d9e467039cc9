import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';

/** Gives the folded letters of a word or phrase, or null if it holds anything else. */
export function lettersIn(language: Language): (text: string) => string | null {
  const alphabet = alphabetOf(language);
  // Most of the millions of words are their own letters, which is far quicker to see than to fold.
  const plain = new RegExp(`^[${alphabet.letters.join('')}]+$`);
  return (text) => (plain.test(text) ? text : (fold(text, alphabet)?.letters.join('') ?? null));
}
