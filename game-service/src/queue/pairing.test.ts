import fc from 'fast-check';
import { pairUp } from './pairing';

const pairs = (ratings, seconds) =>
  pairUp(
    ratings.map((rating) => ({ rating, since: 0 })),
    seconds * 1000,
  ).map((pair) => pair.map(({ rating }) => rating));

test('the closest ratings are paired first', () => {
  expect(pairs([1500, 1560, 1570, 1650], 0)).toEqual([[1560, 1570]]);
  expect(pairs([1900, 1500, 1880, 1510], 60)).toEqual([
    [1500, 1510],
    [1880, 1900],
  ]);
});

test('the range starts at 100 and widens by 20 a second', () => {
  expect(
    [pairs([1500, 1600], 0), pairs([1500, 1700], 4), pairs([1500, 1700], 5)].map(
      (found) => found.length,
    ),
  ).toEqual([1, 0, 1]);
});

test('nobody is paired twice or with themselves', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer({ min: 1000, max: 2000 })),
      fc.nat(60),
      (ratings, seconds) => {
        const paired = pairs(ratings, seconds).flat();
        expect(new Set(paired).size).toBe(paired.length);
      },
    ),
    { seed: 1 },
  );
});
