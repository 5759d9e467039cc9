import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { sift } from './slips';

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
