import type { Refusal } from '../../../problems';
import { ok } from '../../../result';
import { boardOf, type Board } from '../board';
import { maxImportedSide, type BoardFault } from '../terms';

/** A row of the board, or a line of the text where it has lines. Both count from 1. */
export interface Place {
  unit: 'row' | 'line';
  number: number;
}

/** Where to look, for a client that has words of its own for what `detail` says in English. */
export type Finding =
  | { about: `${Place['unit']}Cell`; number: number; column: number; text: string }
  | { about: `${Place['unit']}Width`; number: number; found: number; wanted: number }
  | { about: 'rows' | 'islands' | 'cells'; found: number; wanted: number }
  | { about: 'surplus'; wanted: number };

export type Reading<Value> =
  { ok: true; value: Value } | { ok: false; refusal: Refusal & { finding?: Finding } };

export const invalidBoard = (
  reason: BoardFault,
  detail: string,
  finding?: Finding,
): Reading<never> => ({
  ok: false,
  refusal: { code: 'invalid-board', detail, reason, ...(finding && { finding }) },
});

export const placeName = ({ unit, number }: Place): string =>
  `${unit === 'line' ? 'Line' : 'Row'} ${number}`;

export const noBoard = (): Reading<never> =>
  invalidBoard(
    'no-board',
    'That is not a board. Give an ID such as 3x3m2:2a2c2a2, a puzz.link address, a .has file or rows of digits.',
  );

/** The start of a user's text, with every sign that could hide or steer a terminal as its code. */
const printable = (text: string): string =>
  text.slice(0, 12).replace(/[^ -~]/gu, (sign) => `U+${codeOf(sign)}`);

export const quoted = (text: string): string => `"${printable(text)}"`;

const codeOf = (sign: string): string =>
  (sign.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');

export const tooLarge = (finding: string): Reading<never> =>
  invalidBoard(
    'board-too-large',
    `${finding}, and a board is at most ${maxImportedSide}×${maxImportedSide}.`,
  );

/** To be asked before anything of that size is made. */
export function sizeFault(width: number, height: number): Reading<never> | null {
  if (Math.max(width, height) > maxImportedSide) return tooLarge(`This is ${width}×${height}`);
  return width * height === 0
    ? invalidBoard('too-few-islands', `A ${width}×${height} board has no cells.`)
    : null;
}

export const badCell = (
  place: Place,
  column: number,
  text: string,
  water: string,
): Reading<never> =>
  invalidBoard(
    'bad-cell',
    `${placeName(place)}, ${place.unit === 'line' ? 'cell' : 'column'} ${column} is ${quoted(text)}. An island is a digit from 1 to 8, and water is ${water}.`,
    { about: `${place.unit}Cell`, number: place.number, column, text: printable(text) },
  );

export function checkedBoard(width: number, height: number, cells: number[]): Reading<Board> {
  const board = boardOf(width, height, cells);
  return board.islands.length < 2
    ? invalidBoard('too-few-islands', 'A board has at least two islands.')
    : ok(board);
}
