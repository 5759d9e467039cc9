// A typed grid, and a `.has` file, which is one under a line with its width, height and islands.
import { maxImportedSide } from '../terms';
import type { Board } from '../board';
import {
  badCell,
  checkedBoard,
  invalidBoard,
  noBoard,
  placeName,
  sizeFault,
  tooLarge,
  type Place,
  type Reading,
} from './fault';

interface Row {
  place: Place;
  cells: string[];
}

/** What stands between the cells of a spreadsheet, in which water may be an empty cell. */
function separatorIn(text: string): string | undefined {
  // Where water has a sign, tabs may merely line the cells up.
  const isCopied = text.includes('\t') && !/[._0-]/.test(text);
  return /[,;]/.exec(text)?.[0] ?? (isCopied ? '\t' : undefined);
}

/** A comment, or words with no cell of an island beside them. */
const isHeading = (line: string): boolean =>
  /^\s*"?#\s/.test(line) || (/\p{L}{3}/u.test(line) && !/(^|[,;\t]|[\d._-] )[ "]*\d/.test(line));

/** Leaves their lines, so that the others keep their numbers. */
function withoutHeadings(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  const first = lines.findIndex((line) => line.trim() !== '' && !isHeading(line));
  return lines.map((line, index) => (index < first && isHeading(line) ? '' : line)).join('\n');
}

/** Without its quotes, and without the ".0" that a column with gaps gets from a data frame. */
const sheetCell = (cell: string): string =>
  cell
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .trim()
    .replace(/^(\d)\.0+$/, '$1') || '.';

function rowsOf(text: string): Row[] {
  const hasLines = text.trim().includes('\n');
  const separator = separatorIn(text);
  const cellsOf = (row: string): string[] =>
    separator && row.includes(separator)
      ? row.split(separator).map(sheetCell)
      : (row.match(/\S\s+\S/.test(row) ? /\S+/g : /\S/gu) ?? []);

  return (hasLines ? text.split('\n') : text.replaceAll('\n', '').split('/'))
    .map((row, index): Row => ({
      place: { unit: hasLines ? 'line' : 'row', number: index + 1 },
      cells: cellsOf(row),
    }))
    .filter(({ cells }) => cells.length > 0);
}

function readRows(rows: Row[], width: number): Reading<Board> {
  for (const { place, cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      if (!/^[._0-8-]$/.test(cell)) return badCell(place, column + 1, cell, 'one of . 0 - _');
    }
    if (cells.length !== width)
      return invalidBoard(
        cells.length < width ? 'cut-off' : 'too-many-cells',
        `${placeName(place)} is ${cells.length} wide, and the board is ${width} wide.`,
        { about: `${place.unit}Width`, number: place.number, found: cells.length, wanted: width },
      );
  }
  const numbers = rows.flatMap(({ cells }) => cells.map((cell) => Number(cell) || 0));
  return checkedBoard(width, rows.length, numbers);
}

function readHas([width = 0, height = 0, islands = 0]: number[], rows: Row[]): Reading<Board> {
  const fault = sizeFault(width, height);
  if (fault) return fault;
  const board = readRows(rows, width);
  if (!board.ok && board.refusal.reason !== 'too-few-islands') return board;
  if (rows.length !== height)
    return invalidBoard(
      rows.length < height ? 'cut-off' : 'too-many-cells',
      `The first line gives the rows as ${height}, and there are ${rows.length}.`,
      { about: 'rows', found: rows.length, wanted: height },
    );
  return board.ok && board.value.islands.length !== islands
    ? invalidBoard(
        'island-count',
        `The first line gives the islands as ${islands}, and there are ${board.value.islands.length}.`,
        { about: 'islands', found: board.value.islands.length, wanted: islands },
      )
    : board;
}

export function parseGrid(given: string): Reading<Board> {
  const text = withoutHeadings(given);
  const rows = rowsOf(text);
  const [first, ...rest] = rows;
  if (!first) return noBoard();

  const width = first.cells.length;
  if (width > maxImportedSide) return tooLarge(`${placeName(first.place)} has ${width} cells`);

  const header = first.cells.join(' ').replace(/( \.)+$/, '');
  if (/^[1-9]\d* [1-9]\d* \d+$/.test(header) && /^\s*"?\d+"?([,;]|[^\S\r\n])/.test(text)) {
    const board = readHas(header.split(' ').map(Number), rest);
    const fitsTheRest = board.ok || board.refusal.reason === 'island-count';
    const couldBeTopRow = !/\d\d/.test(header) && (rest[0] ?? first).cells.length === width;
    if (fitsTheRest || !couldBeTopRow) return board;
  }

  if (rows.length > maxImportedSide) return tooLarge(`There are over ${maxImportedSide} rows`);
  return readRows(rows, width);
}
