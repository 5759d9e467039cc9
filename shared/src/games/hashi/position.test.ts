import { orThrow } from '../../result';
import { layoutOf } from './layout';
import { parseBoard } from './notation/parse-board';
import { bridgesOf, closedOff, countsOf, crossedBy, groupsOf, isSolved, needsOf } from './position';

const layoutFor = (text) => layoutOf(orThrow(parseBoard(text)));

// Its pairs are the top, the left, the bottom and the right.
const square = layoutFor('2.2/.../2.2');

test.each([
  ['no bridges', [0, 0, 0, 0], [2, 2, 2, 2], 4, [], false],
  ['a ring', [1, 1, 1, 1], [0, 0, 0, 0], 1, [], true],
  ['a closed-off top', [2, 0, 1, 0], [0, 0, 1, 1], 2, ['0,1'], false],
  ['two full halves', [2, 0, 2, 0], [0, 0, 0, 0], 2, ['0,1', '2,3'], false],
  ['too many', [2, 1, 1, 1], [-1, -1, 0, 0], 1, [], false],
])('%s', (_, counts, needs, groups, closed, solved) => {
  expect(needsOf(square, counts)).toEqual(needs);
  expect(groupsOf(square, counts)).toHaveLength(groups);
  expect(closedOff(square, counts).map(String)).toEqual(closed);
  expect(isSolved(square, counts)).toBe(solved);
  expect(countsOf(square, bridgesOf(square, counts))).toEqual(counts);
});

test('a bridge with no place on the board is passed over', () => {
  expect(countsOf(square, [{ from: [0, 0], to: [2, 2], count: 1 }])).toEqual([0, 0, 0, 0]);
});

test('only a bridge that is there is in the way', () => {
  const cross = layoutFor('.1./1.1/.1.');
  expect(crossedBy(cross, [1, 0], 1)).toBe(0);
  expect(crossedBy(cross, [1, 0], 0)).toBeUndefined();
});
