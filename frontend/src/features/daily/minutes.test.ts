import { minutesBegun } from '@reverse-hangman/shared/games/hashi/terms';
import { bandOf, bands, solvedWithin } from './minutes';

test.each([
  [0, 0, 1],
  [59_999, 0, 1],
  [60_000, 1, 2],
  [299_999, 3, 5],
  [300_000, 5, 8],
  [86_000_000, 15, Infinity],
])('%i ms is in the bar from %d to %d minutes', (timeMs, from, to) => {
  expect(bands[bandOf(minutesBegun(timeMs))]).toEqual({ from, to });
});

test('the bars count every solution once', () => {
  const results = [1, 2, 4, 5, 15, 16, 60].map((points) => ({ points, count: 2 }));
  const bars = bands.map(({ from, to }) => solvedWithin(results, to) - solvedWithin(results, from));
  expect(bars).toEqual([2, 2, 0, 4, 0, 2, 4]);
});
