import { rowsOf } from './tournament';

/** "a1" is the player a in place 1. */
const rowsIn = (text) =>
  (text.match(/\w+/g) ?? []).map((row) => ({
    player: { id: row[0] },
    place: Number(row.slice(1)),
  }));

test.each([
  ['the top alone', 'a1 b2', '', '', 'a1 b2'],
  ['a reader in the top', 'a1 b2', '', 'b2', 'a1 b2'],
  ['a reader far down', 'a1 b2', '', 'z26', 'a1 b2 z26'],
  ['one who has risen since the fetch', 'c1 a2', 'a1 b3 c4 d5', '', 'c1 a2 b3 d5'],
  ['a reader who has fallen since', 'a1', 'a1 z2 b3 c4', 'z9', 'a1 b3 c4 z9'],
])('the table with %s', (_, top, fetched, you, table) => {
  const tournament = { top: rowsIn(top), you: rowsIn(you)[0] ?? null };
  expect(rowsOf(tournament, rowsIn(fetched))).toEqual(rowsIn(table));
});
