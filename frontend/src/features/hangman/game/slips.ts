import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { lettersIn } from '../../../letters/typing';

/** Something typed that is no guess, and the text to name it by. */
export interface Slip {
  kind: 'several' | 'used' | 'no-letter';
  text: string;
}

/** A letter of another alphabet is not among them: the keyboard has its own note for that. */
export function slipIn(typed: string, alphabet: Alphabet, used: readonly Letter[]): Slip | null {
  const [letter, another] = lettersIn(typed, alphabet);
  if (another) return { kind: 'several', text: typed };
  if (letter) return used.includes(letter) ? { kind: 'used', text: letter } : null;
  // An accent is left out, since it may be waiting for its letter.
  const [sign] = /[\p{N}\p{P}\p{Sm}\p{Sc}\p{So}]/u.exec(typed) ?? [];
  return sign ? { kind: 'no-letter', text: sign } : null;
}
