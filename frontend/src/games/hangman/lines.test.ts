import { linesOf } from './lines';

test.each([
  ['ice-cream', ['ice-cream']],
  ['hippopotamuses', ['hippopotamuses']],
  ['jack-of-all-trades', ['jack-of-all-', 'trades']],
  ['a piece of cake', ['a piece of', 'cake']],
  ['twelve cells and then', ['twelve cells', 'and then']],
  [
    "don't count your chickens before they hatch",
    ["don't count your", 'chickens before', 'they hatch'],
  ],
  ['a'.repeat(64), ['a'.repeat(24), 'a'.repeat(24), 'a'.repeat(16)]],
])('%s is set as %j', (phrase, lines) => {
  const pattern = Array.from(phrase, (cell) => (/\w/.test(cell) ? null : cell));
  expect(linesOf(pattern).map((line) => line.map((place) => phrase[place]).join(''))).toEqual(
    lines,
  );
});
