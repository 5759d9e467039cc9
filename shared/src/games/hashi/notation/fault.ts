import { maxImportedSide, type BoardFault } from '../terms';
import { ok, type Result } from '../../../result';
import { boardOf, type Board } from '../board';

export const invalidBoard = (reason: BoardFault, detail: string): Result<never> => ({
  ok: false,
  refusal: { code: 'invalid-board', detail, reason },
});

export const noBoard = (): Result<never> =>
  invalidBoard(
    'no-board',
    'That is not a board. Give an ID such as 3x3m2:2a2c2a2, a puzz.link address, a .has file or rows of digits.',
  );

/** The start of a user's text, with every sign that could hide or steer a terminal as its code. */
export const quoted = (text: string): string =>
  `"${text.slice(0, 12).replace(/[^ -~]/gu, (sign) => `U+${codeOf(sign)}`)}"`;

const codeOf = (sign: string): string =>
  (sign.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');

export const tooLarge = (finding: string): Result<never> =>
  invalidBoard(
    'board-too-large',
    `${finding}, and a board is at most ${maxImportedSide}×${maxImportedSide}.`,
  );

/** To be asked before anything of that size is made. */
export function sizeFault(width: number, height: number): Result<never> | null {
  if (Math.max(width, height) > maxImportedSide) return tooLarge(`This is ${width}×${height}`);
  return width * height === 0
    ? invalidBoard('too-few-islands', `A ${width}×${height} board has no cells.`)
    : null;
}

export const badCell = (place: string, text: string, water: string): Result<never> =>
  invalidBoard(
    'bad-cell',
    `${place} is ${quoted(text)}. An island is a digit from 1 to 8, and water is ${water}.`,
  );

export function checkedBoard(width: number, height: number, cells: number[]): Result<Board> {
  const board = boardOf(width, height, cells);
  return board.islands.length < 2
    ? invalidBoard('too-few-islands', 'A board has at least two islands.')
    : ok(board);
}
