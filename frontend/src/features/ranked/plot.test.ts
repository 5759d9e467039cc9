import { plot } from './plot';
import { shiftOf } from './ranking';

const frame = { left: 0, right: 100, top: 0, bottom: 100 };

test.each([
  [
    [1500, 1500],
    [1500, 1510],
  ],
  [
    [1500, 1662.3],
    [1500, 1550, 1600, 1650, 1700],
  ],
  [
    [1500, 1337.7, 1820],
    [1250, 1500, 1750, 2000],
  ],
])('%j is ruled at %j', (ratings, ruled) => {
  expect(plot(ratings, frame).rules.map(({ rating }) => rating)).toEqual(ruled);
});

test('time runs to the right, and a higher rating lies higher', () => {
  expect(plot([1500, 1600, 1550], frame).points).toEqual([
    { x: 0, y: 100 },
    { x: 50, y: 0 },
    { x: 100, y: 50 },
  ]);
});

test('a change adds up as it is shown', () => {
  expect(shiftOf({ before: 1500.4, rating: 1510.6 })).toEqual({
    before: 1500,
    after: 1511,
    difference: 11,
  });
});
