import { alphabetOf, languages } from '@reverse-hangman/shared/letters/alphabet';
import { columnsOf, keyRows } from './key-rows';

test.each(languages)('%s has one key for each letter, in rows that fit a phone', (language) => {
  const rows = keyRows(alphabetOf(language));
  expect(rows.flat().toSorted()).toEqual(alphabetOf(language).letters.toSorted());
  expect(rows.length).toBeLessThanOrEqual(4);
  expect(columnsOf(rows)).toBeLessThanOrEqual(12);
  // The key that calls up the device's own keyboard ends the last row.
  expect(rows.at(-1).length).toBeLessThan(columnsOf(rows));
});
