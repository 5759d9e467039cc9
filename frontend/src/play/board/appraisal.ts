import { distinctLetterRange } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold } from '@reverse-hangman/shared/letters/fold';
import type { ProblemCode } from '@reverse-hangman/shared/problems';

interface Appraisal {
  distinctLetters: number;
  /** What the server would say, as far as that can be known without a dictionary. */
  flaw: ProblemCode | null;
}

export function appraise(text: string, alphabet: Alphabet): Appraisal {
  const folded = fold(text, alphabet);
  if (!folded && text.trim()) return { distinctLetters: 0, flaw: 'not-a-letter' };
  const distinctLetters = countDistinct(folded?.letters ?? []);
  if (distinctLetters < distinctLetterRange.min)
    return { distinctLetters, flaw: 'too-few-letters' };
  if (distinctLetters > distinctLetterRange.max)
    return { distinctLetters, flaw: 'too-many-letters' };
  return { distinctLetters, flaw: null };
}
