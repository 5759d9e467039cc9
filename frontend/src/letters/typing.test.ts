import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { letterPressed, lettersAdded } from './typing';

const english = alphabetOf('en');

test.each([
  [{ key: 'c' }, 'c'],
  [{ key: 'C' }, 'c'],
  [{ key: 'é' }, 'e'],
  [{ key: 'ą', ctrlKey: true, altKey: true, altGraph: true }, 'a'],
  [{ key: 'r', ctrlKey: true }, undefined],
  [{ key: 'l', metaKey: true }, undefined],
  [{ key: 'd', altKey: true }, undefined],
  [{ key: 'c', repeat: true }, undefined],
  [{ key: 'Dead' }, undefined],
  [{ key: '7' }, undefined],
  [{ key: '-' }, undefined],
])('pressing %j types %s', (press, letter) => {
  expect(letterPressed({ ...press, getModifierState: () => press.altGraph }, english)).toBe(letter);
});

test.each([
  ['', 'q', 'q'],
  ['', '´', ''],
  ['´', 'é', 'e'],
  ['', 'o\u0308', 'o'],
  ['qz', 'qzx', 'x'],
  ['qzx', 'qzx', ''],
  ['qzx', 'qz', ''],
])('a field that goes from "%s" to "%s" adds "%s"', (before, after, letters) => {
  expect(lettersAdded(before, after, english).join('')).toBe(letters);
});
