import { ok } from '../../../result';
import type { Board } from '../board';
import { boardNumberIn, parseBoardNumber, type Numbered } from './board-number';
import { invalidBoard, type Reading } from './fault';
import { parseBoard } from './parse-board';

/** A board that is spelled out, or one that the generator has yet to draw from its number. */
export type GivenBoard = { board: Board } | ({ number: string } & Numbered);

/** A grid of one row that may have a solution. No number starts so low. */
const oneRow = /^[0-2][0-4]*$/;

export function parseGivenBoard(text: string): Reading<GivenBoard> {
  const number = boardNumberIn(text);
  if (number === null || oneRow.test(number)) {
    const board = parseBoard(text);
    return board.ok ? ok({ board: board.value }) : board;
  }
  const numbered = parseBoardNumber(number);
  return numbered
    ? ok({ number, ...numbered })
    : invalidBoard('bad-number', 'No board has that number. A digit is wrong, missing or extra.');
}
