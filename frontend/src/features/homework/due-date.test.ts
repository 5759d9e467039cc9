import { daysAhead, endOf, faultOfDay, latestDay } from './due-date';

const now = new Date(2025, 2, 28, 23, 30);

test.each([
  ['2025-03-28', undefined],
  ['2025-03-27', 'past'],
  ['0025-04-01', 'past'],
  ['2026-03-26', undefined],
  ['2026-03-28', 'far'],
  ['', 'missing'],
  ['20255-04-01', 'missing'],
])('late on 28 March 2025, the fault of %j is %s', (day, fault) => {
  expect(faultOfDay(day, now)).toBe(fault);
});

test('a day ends just before the next local midnight', () => {
  expect(daysAhead(7, now)).toBe('2025-04-04');
  expect(endOf('2025-03-30').getTime() + 1).toBe(new Date(2025, 2, 31).getTime());
});

test('the latest day ends within a year, even seen from the first minute of today', () => {
  const dawn = new Date(2025, 2, 28);
  expect(endOf(latestDay(dawn)) - dawn).toBeLessThan(365 * 24 * 3_600_000);
});
