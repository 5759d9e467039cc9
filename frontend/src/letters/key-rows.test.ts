import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { keyRows } from './key-rows';

test.each(languages)('%s has one key for each letter, at most ten to a row', (language) => {
  const alphabet = alphabetOf(language);
  const rows = keyRows(alphabet);
  expect(rows.flat().toSorted()).toEqual(alphabet.letters.toSorted());
  expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(10);
});
