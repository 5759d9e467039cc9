import { maxImportedSide, type BoardFault } from '../../games/hashi';
import { ok, type Result } from '../../result';
import { boardOf, type Board } from '../board';

export const invalidBoard = (reason: BoardFault, detail: string): Result<never> => ({
  ok: false,
  refusal: { code: 'invalid-board', detail, reason },
});

/** To be asked before anything of that size is made. */
export const sizeFault = (width: number, height: number): Result<never> | null =>
  Math.max(width, height) > maxImportedSide
    ? invalidBoard(
        'board-too-large',
        `The board is ${width}×${height}, and the most is ${maxImportedSide}×${maxImportedSide}.`,
      )
    : null;

/** The board of these cells, if they are as many as its size says. */
export function checkedBoard(width: number, height: number, cells: number[]): Result<Board> {
  const counted = `A ${width}×${height} board has ${width * height} cells`;
  if (cells.length < width * height)
    return invalidBoard('cut-off', `${counted}, and this one stops after ${cells.length}.`);
  if (cells.length > width * height)
    return invalidBoard('too-many-cells', `${counted}, and this one has more.`);
  const board = boardOf(width, height, cells);
  return board.islands.length < 2
    ? invalidBoard('too-few-islands', 'A board has at least two islands.')
    : ok(board);
}
