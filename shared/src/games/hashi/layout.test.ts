import { orThrow } from '../../result';
import { islandAt, layoutOf, pairOf, spanOf } from './layout';
import { parseBoard } from './notation/parse-board';

const layout = layoutOf(orThrow(parseBoard('.1.../1.2.1/.11..')));

test('pairs are the islands that see each other, in the order that stored games rely on', () => {
  expect(layout.pairs).toEqual([
    { from: 1, to: 2, horizontal: true, crosses: [2] },
    { from: 2, to: 3, horizontal: true, crosses: [] },
    { from: 0, to: 4, horizontal: false, crosses: [0] },
    { from: 4, to: 5, horizontal: true, crosses: [] },
    { from: 2, to: 5, horizontal: false, crosses: [] },
  ]);
  expect(layout.pairsAt).toEqual([[2], [0], [0, 1, 4], [1], [2, 3], [3, 4]]);
});

test('a span names its pair from either end', () => {
  for (const pair of layout.pairs.keys()) {
    const { from, to } = spanOf(layout, pair);
    expect(pairOf(layout, { from, to })).toBe(pair);
    expect(pairOf(layout, { from: to, to: from })).toBe(pair);
  }
});

test.each([
  ['a diagonal', [1, 0], [0, 1]],
  ['a span over an island', [0, 1], [4, 1]],
  ['a span into water', [1, 0], [1, 1]],
  ['an island with itself', [2, 1], [2, 1]],
])('%s is no pair', (_, from, to) => {
  expect(pairOf(layout, { from, to })).toBeUndefined();
});

test('a point beside the board does not wrap into the next row', () => {
  expect(islandAt(layout, [0, 1])).toBe(1);
  expect(islandAt(layout, [5, 0])).toBeUndefined();
  expect(islandAt(layout, [-1, 2])).toBeUndefined();
});
