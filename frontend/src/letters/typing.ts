import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';

const letterIn = (text: string, alphabet: Alphabet): Letter[] => {
  const letter = foldLetter(text, alphabet);
  return letter ? [letter] : [];
};

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'altKey' | 'metaKey' | 'repeat' | 'getModifierState'
>;

/** The letter that a key press types, if it is no shortcut. Windows reports AltGr as Ctrl+Alt. */
export function letterPressed(press: KeyPress, alphabet: Alphabet): Letter | undefined {
  const shortcut =
    press.metaKey || ((press.ctrlKey || press.altKey) && !press.getModifierState('AltGraph'));
  return shortcut || press.repeat ? undefined : letterIn(press.key, alphabet)[0];
}

/** The letters that an edit added to a text field. An input method rewrites the end as it goes. */
export function lettersAdded(before: string, after: string, alphabet: Alphabet): Letter[] {
  const old = Array.from(before);
  return Array.from(after)
    .filter((character, index) => character !== old[index])
    .flatMap((character) => letterIn(character, alphabet));
}
