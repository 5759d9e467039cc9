import { creditFor, meaningOf } from './credit';

test("a list's clue is the meaning, and nobody else is credited for it", () => {
  const round = { word: 'dumm', clue: 'stupid', definition: 'dumb' };
  expect([meaningOf(round), creditFor(round, 'de')]).toEqual(['stupid', undefined]);
  expect(meaningOf({ word: 'clock', definition: 'a timepiece' })).toBe('a timepiece');
});

test("a meaning outside English is Wiktionary's, unless it is said to be our own", () => {
  expect(creditFor({ word: 'Hund', definition: 'dog' }, 'de').source).toBe('Wiktionary');
  expect(creditFor({ word: 'Hund', definition: 'dog', credit: null }, 'de')).toBeUndefined();
});
