import { faultOfStart, usualTime } from './start';

test.each([
  ['2025-03-12T17:44', '2025-03-12T18:00'],
  ['2025-03-12T17:46', '2025-03-12T19:00'],
  ['2025-12-31T23:10', '2026-01-01T00:00'],
])('at %s, the time on offer is %s', (now, time) => {
  expect(usualTime(new Date(now))).toBe(time);
});

test.each([
  [0, undefined],
  ['2025-03-12T18:01', undefined],
  ['', 'missing'],
  ['2025-03-12T17:59', 'past'],
  ['2025-05-12T18:00', 'far'],
])('at 18:00 on 12 March, the start %j is: %s', (start, fault) => {
  expect(faultOfStart(start, new Date('2025-03-12T18:00'))).toBe(fault);
});
