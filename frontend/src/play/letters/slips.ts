import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { foreignLetterIn, lettersIn } from './typing';

/** Why something that was typed or tapped is not played, and the character to name. */
export interface Slip {
  kind: 'paused' | 'several' | 'used' | 'foreign' | 'digit' | 'sign';
  character?: string;
}

interface Keys {
  alphabet: Alphabet;
  used: Pick<ReadonlySet<Letter>, 'has'>;
  oneAtATime?: boolean;
  paused?: boolean;
}

/** The letters to play, and what was wrong with the rest of the text. */
export function sift(
  text: string,
  { alphabet, used, oneAtATime, paused }: Keys,
): { letters: Letter[]; slip?: Slip } {
  const typed = lettersIn(text, alphabet);
  if (paused && typed.length > 0) return { letters: [], slip: { kind: 'paused' } };
  if (oneAtATime && typed.length > 1) return { letters: [], slip: { kind: 'several' } };

  const letters = typed.filter((letter) => !used.has(letter));
  const foreign = foreignLetterIn(text, alphabet);
  if (foreign) return { letters, slip: { kind: 'foreign', character: foreign } };
  if (letters.length > 0) return { letters };
  if (typed[0]) return { letters, slip: { kind: 'used', character: typed[0] } };
  if (/\p{N}/u.test(text)) return { letters, slip: { kind: 'digit' } };
  // An accent is left out, since it may be waiting for its letter.
  const [sign] = /[\p{P}\p{Sm}\p{Sc}\p{So}]/u.exec(text) ?? [];
  return sign ? { letters, slip: { kind: 'sign', character: sign } } : { letters };
}
