// Places on a board, as the terminal names them: a column's letter and a row's number.
import type { Point, Span } from '@reverse-hangman/shared/games/hashi/board';

const letters = 'abcdefghijklmnopqrstuvwxyz';

/** Past z they go on in capitals. */
export const columnName = (x: number): string => (letters + letters.toUpperCase()).charAt(x);

export const cellName = ([x, y]: Point): string => `${columnName(x)}${y + 1}`;

export const spanName = ({ from, to }: Span): string => `${cellName(from)} ${cellName(to)}`;

/** A capital is a column of its own only on a board that has that column. */
export function cellAt(letter: string, row: string, width: number): Point {
  const x = letters.indexOf(letter.toLowerCase());
  const isPastZ = !letters.includes(letter) && x + letters.length < width;
  return [isPastZ ? x + letters.length : x, Number(row) - 1];
}
