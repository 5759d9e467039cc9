import { lookOf } from './name-look';

test.each([
  ['Ada', 'ADA'],
  ['Ada', 'Ada\u200b'],
  ['Ada', 'A\u00add\u2060a\ufe0f'],
  ['Ada', 'Ada\u3164'],
  ['Ada B', 'Ada\u2800B'],
  ['Ada', '\u0410d\u0430'],
  ['Ada', 'Ａｄａ'],
  ['Alice', 'AIice'],
  ['Tom', 'T0m'],
  ['TOM', '\u03a4\u039f\u039c'],
  ['Zoë', 'Zo\u0451'],
  ['Strauß', 'STRAUSS'],
  ['İpek', 'ipek'],
])('"%s" looks like "%s"', (one, other) => {
  expect(lookOf(one)).toBe(lookOf(other));
});

test.each([
  ['Ada', 'Ada 2'],
  ['Zoë', 'Zoe'],
  ['Анна', 'Anna'],
  ['Arnie', 'Amie'],
  ['Pupil 1', 'Pupil 10'],
])('"%s" does not look like "%s"', (one, other) => {
  expect(lookOf(one)).not.toBe(lookOf(other));
});
