import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'altKey' | 'metaKey' | 'repeat' | 'getModifierState'
>;

/** Such as Enter, Dead and F5. */
const namedKey = /^[A-Z]\w+$/;

/** What a key press writes, if it is no shortcut. Windows reports AltGr as Ctrl+Alt. */
export function textPressed(press: KeyPress): string {
  const shortcut =
    press.metaKey || ((press.ctrlKey || press.altKey) && !press.getModifierState('AltGraph'));
  return shortcut || press.repeat || namedKey.test(press.key) ? '' : press.key;
}

/** What an edit added to a text field. An input method rewrites the end as it goes. */
export function textAdded(before: string, after: string): string {
  const old = Array.from(before.normalize());
  return Array.from(after.normalize())
    .filter((character, index) => character !== old[index])
    .join('');
}

/** One key may write two: Arabic keyboards have one for lam and alef. */
export const lettersIn = (text: string, alphabet: Alphabet): Letter[] =>
  Array.from(text).flatMap((character) => fold(character, alphabet)?.letters ?? []);

/** The first letter of some other alphabet. An accent that waits for its letter is none. */
export const foreignLetterIn = (text: string, alphabet: Alphabet): string | undefined =>
  text.match(/[\p{Lu}\p{Ll}\p{Lo}]/gu)?.find((character) => !fold(character, alphabet));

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
