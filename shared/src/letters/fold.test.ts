import fc from 'fast-check';
import { alphabetOf, languages } from './alphabet';
import { fold, foldLetter } from './fold';
import cases from './letter-cases.json' with { type: 'json' };

const english = alphabetOf('en');

test.each(cases)('$language: "$typed" folds to $letters', ({ language, typed, letters }) => {
  expect(fold(typed, alphabetOf(language))?.letters.join('') ?? null).toBe(letters);
});

test('spaces, hyphens and apostrophes have a cell, but are no letters', () => {
  expect(fold('Jack-o’-lantern', english)).toEqual({
    letters: [...'jackolantern'],
    cells: [..."jack-o'-lantern"],
  });
  expect(fold(" - ' ", english)).toBeNull();
});

test.each([
  ['C', 'c'],
  ['e\u0301', 'e'],
  ['ab', null],
  ['a-', null],
  ['œ', null],
  ['-', null],
  ['7', null],
  ['', null],
])('the guess "%s" is the letter %s', (typed, letter) => {
  expect(foldLetter(typed, english)).toBe(letter);
});

test('any text folds to letters of the alphabet or is refused, and folding twice changes nothing', () => {
  const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 2 }), fc.string({ maxLength: 3 }));
  fc.assert(
    fc.property(fc.constantFrom(...languages), text, (language, typed) => {
      const alphabet = alphabetOf(language);
      const letters = fold(typed, alphabet)?.letters ?? [];
      expect(alphabet.letters).toEqual(expect.arrayContaining(letters));
      expect(fold(letters.join(''), alphabet)?.letters ?? []).toEqual(letters);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
