import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { drawPuzzle, layoutFor } from '../games/hashi/puzzle';
import { isCopyOf } from './likeness';

const drawn = (side, count) =>
  Array.from({ length: count }, (_, seed) =>
    layoutFor(drawPuzzle({ width: side, height: side, difficulty: 'easy' }, seed).boardId),
  );

function withIslandAfter({ width, height, islands }, row) {
  const last = islands.findLastIndex(({ y }) => y === row);
  const own = { ...islands[last], n: islands[last].n + 1 };
  const added = { x: width + 1, y: row, n: 1 };
  return layoutOf({ width: width + 2, height, islands: islands.toSpliced(last, 1, own, added) });
}

test.each([7, 10, 20])('a board of side %i is known with an island added to any row', (side) => {
  for (const board of drawn(side, 10))
    for (const { y } of board.islands)
      expect(isCopyOf(board, withIslandAfter(board, y))).toBe(true);
});

test('a board is known with an island left out', () => {
  for (const board of drawn(12, 10)) {
    const smaller = layoutOf({ ...board, islands: board.islands.slice(1) });
    expect(isCopyOf(board, smaller)).toBe(true);
  }
});

test('boards that were drawn apart are not taken for each other', () => {
  const boards = [...drawn(10, 40), ...drawn(12, 20), ...drawn(20, 5)];
  for (const one of boards) expect(boards.filter((other) => isCopyOf(one, other))).toEqual([one]);
});
