import fc from 'fast-check';
import { findRow, makeSortedTable, rowsAround } from './sorted-table';

test('a table finds just what a map would', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'é', 'ש'), maxLength: 4 });
  const rows = fc.uniqueArray(fc.tuple(text, text, text), { selector: ([key]) => key });
  fc.assert(
    fc.property(rows, text, (entries, other) => {
      const table = makeSortedTable(entries);
      const map = new Map(entries.map(([key, ...fields]) => [key, fields]));
      for (const key of [...map.keys(), other])
        expect(findRow(table, key)).toEqual(map.get(key) ?? null);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['c', 'bdae'],
  ['b', 'abd'],
  ['', 'ab'],
  ['z', 'ed'],
])('the rows around "%s" are %s', (key, nearest) => {
  const table = makeSortedTable([...'abde'].map((letter) => [letter]));
  expect(rowsAround(table, key, 2).join('')).toBe(nearest);
});
