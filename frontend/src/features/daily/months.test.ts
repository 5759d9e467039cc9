import { monthsBetween, weeksOf } from './months';

test.each([
  ['2027-02', 4, '2027-02-01', '2027-02-28'],
  ['2026-11', 6, '2026-10-26', '2026-12-06'],
  ['2026-12', 5, '2026-11-30', '2027-01-03'],
  ['2028-02', 5, '2028-01-31', '2028-03-05'],
])('%s lies in %i weeks, from %s to %s', (month, count, monday, sunday) => {
  const weeks = weeksOf(month);
  expect([weeks.length, weeks[0][0], weeks.at(-1)[6]]).toEqual([count, monday, sunday]);
});

test('the months go on over the end of a year', () => {
  expect(monthsBetween('2026-11-30', '2027-01-01')).toEqual(['2026-11', '2026-12', '2027-01']);
});
