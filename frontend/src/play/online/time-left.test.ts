import { formatTime } from '../../platform/i18n/format';
import { isLow, secondsLeft } from './time-left';

const deadline = '2030-01-01T00:00:00.000Z';

test.each([
  [90_000, '1:30'],
  [8001, '0:09'],
  [1, '0:01'],
  [-5000, '0:00'],
])('%i ms before the deadline, the clock shows %s', (ms, shown) => {
  expect(formatTime(secondsLeft(deadline, Date.parse(deadline) - ms) * 1000)).toBe(shown);
});

test.each([
  [120, 10],
  [30, 10],
  [10, 4],
])('with %i s a move, time is low from %i s', (moveSeconds, from) => {
  expect([isLow(from + 1, moveSeconds), isLow(from, moveSeconds)]).toEqual([false, true]);
});
