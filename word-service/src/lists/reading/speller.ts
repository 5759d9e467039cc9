import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold, normalise } from '@reverse-hangman/shared/letters/fold';
import { limits } from '@reverse-hangman/shared/limits';
import type { SkipReason } from '@reverse-hangman/shared/word-lists';

export interface Word {
  spelling: string;
  /** Folded. */
  letters: string;
}

/** Tested before normalising, which would turn a sign such as ™ into letters. */
const lettersAndSeparators = /^(?=.*\p{L})[\p{L}\p{M} '’\u2010\u2011-]+$/u;

/** Gives the function that turns an entry into a word of a language, or says why it is none. */
export function spellerFor(language: Language): (entry: string) => Word | SkipReason {
  const alphabet = alphabetOf(language);
  // Most entries need no folding, which takes ten times as long as this test.
  const keysAlone = new RegExp(`^[${alphabet.letters.join('')}]+$`);

  return (entry) => {
    if (entry.length > 4 * limits.wordLength) return 'too-long';
    const isPlain = keysAlone.test(entry);
    if (!isPlain && !lettersAndSeparators.test(entry)) return 'digit-or-sign';
    const spelling = isPlain ? entry : normalise(entry, alphabet);
    if (spelling.length > limits.wordLength) return 'too-long';
    if (isPlain || keysAlone.test(spelling)) return { spelling, letters: spelling };
    const letters = fold(spelling, alphabet)?.letters.join('');
    return letters ? { spelling, letters } : 'foreign-letter';
  };
}
