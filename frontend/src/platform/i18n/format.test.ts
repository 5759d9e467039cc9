import { formatTime } from './format';

test.each([
  [-5, '0:00'],
  [7999, '0:07'],
  [754_000, '12:34'],
  [3_723_000, '1:02:03'],
])('%i ms are %s', (ms, time) => {
  expect(formatTime(ms)).toBe(time);
});
