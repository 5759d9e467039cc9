import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { foreignLetterIn, lettersIn, sift, textAdded, textPressed } from './typing';

const keys = { alphabet: alphabetOf('en'), used: new Set(['z']) };

test.each([
  ['A', {}, 'a', undefined],
  ['azb', {}, 'ab', undefined],
  ['Z', {}, '', { kind: 'used', character: 'z' }],
  ['ab', { oneAtATime: true }, '', { kind: 'several' }],
  ['a', { paused: true }, '', { kind: 'paused' }],
  ['aж', {}, 'a', { kind: 'foreign', character: 'ж' }],
  ['7', {}, '', { kind: 'digit' }],
  ['-', {}, '', { kind: 'sign', character: '-' }],
  ['´', {}, '', undefined],
  [' ', {}, '', undefined],
])('with Z used, "%s" and %j plays "%s", and the slip is %j', (text, options, played, slip) => {
  expect(sift(text, { ...keys, ...options })).toEqual({ letters: Array.from(played), slip });
});

const english = alphabetOf('en');

test.each([
  [{ key: 'c' }, 'c'],
  [{ key: 'C' }, 'c'],
  [{ key: 'é' }, 'e'],
  [{ key: 'ą', ctrlKey: true, altKey: true, altGraph: true }, 'a'],
  [{ key: 'r', ctrlKey: true }, ''],
  [{ key: 'l', metaKey: true }, ''],
  [{ key: 'd', altKey: true }, ''],
  [{ key: 'c', repeat: true }, ''],
  [{ key: 'Dead' }, ''],
  [{ key: '7' }, ''],
  [{ key: '-' }, ''],
])('pressing %j types %s', (press, letter) => {
  const text = textPressed({ ...press, getModifierState: () => press.altGraph });
  expect(lettersIn(text, english).join('')).toBe(letter);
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
  expect(lettersIn(textAdded(before, after), english).join('')).toBe(letters);
});

test.each([
  ['de', 'o\u0308', 'ö', undefined],
  ['de', 'ẞ', 'ß', undefined],
  ['cs', 'ˇ', '', undefined],
  ['tr', 'Iİ', 'ıi', undefined],
  ['he', 'ם', 'מ', undefined],
  ['ar', 'لا', 'لا', undefined],
  ['ar', '\ufefb', 'لا', undefined],
  ['hr', 'q', '', 'q'],
  ['uk', 'a', '', 'a'],
  ['en', '7', '', undefined],
])('in %s, "%s" gives the letters "%s" and the foreign letter %s', (code, typed, ...expected) => {
  const [text, alphabet] = [textAdded('', typed), alphabetOf(code)];
  expect([lettersIn(text, alphabet).join(''), foreignLetterIn(text, alphabet)]).toEqual(expected);
});
