import { creditFor, meaningOf } from './credit';

test('a slur that a game was stored with is neither shown nor credited', () => {
  const definition = '(ethnic slur) offensive term for a person of Mexican descent';
  expect(meaningOf({ definition })).toBeUndefined();
  expect(creditFor({ word: 'taco', definition }, 'es')).toBeUndefined();
  expect(meaningOf({ definition: 'a timepiece' })).toBe('a timepiece');
});

test("a meaning outside English is Wiktionary's, unless it is said to be our own", () => {
  expect(creditFor({ word: 'Hund', definition: 'dog' }, 'de').source).toBe('Wiktionary');
  expect(creditFor({ word: 'Hund', definition: 'dog', credit: null }, 'de')).toBeUndefined();
});
