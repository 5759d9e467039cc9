import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { lettersIn } from '../../../letters/typing';

/** Something typed that is no guess, and the text to name it by. */
export interface Slip {
  kind: 'used' | 'no-letter';
  text: string;
}

/** The keyboard has its own notes for two letters, a digit and a letter of another alphabet. */
export function slipIn(typed: string, alphabet: Alphabet, used: readonly Letter[]): Slip | null {
  const [letter, another] = lettersIn(typed, alphabet);
  if (another) return null;
  if (letter) return used.includes(letter) ? { kind: 'used', text: letter } : null;
  // An accent is left out, since it may be waiting for its letter.
  const [sign] = /[\p{P}\p{Sm}\p{Sc}\p{So}]/u.exec(typed) ?? [];
  return sign ? { kind: 'no-letter', text: sign } : null;
}
