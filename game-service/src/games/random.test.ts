import { secureRandom } from './random';

test('secure numbers lie between 0 and 1, and none comes twice', () => {
  const numbers = Array.from({ length: 2000 }, secureRandom);
  expect(new Set(numbers).size).toBe(numbers.length);
  expect(numbers.filter((number) => number <= 0 || number >= 1)).toEqual([]);
});
