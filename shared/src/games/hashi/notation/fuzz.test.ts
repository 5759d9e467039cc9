import fc from 'fast-check';
import { boardFaults, maxImportedSide } from '../terms';
import { limits } from '../../../limits';
import { awkwardText, cases, mutatedText } from '../../../node/testing/fuzz';
import { boardOf } from '../board';
import { layoutOf } from '../layout';
import { makeBoardId } from './board-id';
import { parseBoard } from './parse-board';

const rowsOfCells = fc.integer({ min: 1, max: 9 }).chain((width) => {
  const cell = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 8 }));
  const row = fc.array(cell, { minLength: width, maxLength: width });
  return fc.array(row, { minLength: 1, maxLength: 9 });
});

function notationsOf(rows) {
  const [width, height] = [rows[0].length, rows.length];
  const board = boardOf(width, height, rows.flat());
  const id = makeBoardId(board);
  const runs = rows
    .flat()
    .join('')
    .replace(/0{1,20}/g, (run) => (15 + run.length).toString(36));
  const grid = (lines, gap, end) => lines.map((line) => line.join(gap)).join(end);
  return [
    id,
    `https://example.org/puzzles/js/bridges.html#${encodeURIComponent(id)}`,
    `example.org/hashi/print?board=${id}`,
    `https://puzz.link/p?hashi/${width}/${height}/${runs}`,
    grid([[width, height, board.islands.length], ...rows], ' ', '\r\n'),
    grid(rows, '', '/').replaceAll('0', '.'),
    grid(rows, '\t', '\n').replaceAll('0', ''),
  ];
}

const written = rowsOfCells.chain((rows) => fc.constantFrom(...notationsOf(rows)));
const piece = fc.oneof(
  awkwardText,
  fc.constantFrom(...'0123456789agzxmLied.:#/?&= ', '50', '51', '%3A', '%23', '%2F', 'hashi/'),
);

/** One piece as often as a text may hold it, which is what makes a careless pattern take for ever. */
const filled = fc
  .tuple(written, fc.nat(40), fc.array(piece, { minLength: 1, maxLength: 3 }), piece)
  .map(([text, kept, pieces, last]) =>
    text
      .slice(0, kept)
      .padEnd(limits.boardLength - last.length, pieces.join(''))
      .concat(last),
  );

function checkReading(text) {
  const result = parseBoard(text);
  if (!result.ok) {
    expect(result.refusal.code).toBe('invalid-board');
    expect(boardFaults).toContain(result.refusal.reason);
    expect(result.refusal.detail).toMatch(/^[ -~×]{10,250}$/);
    return;
  }
  const { width, height, islands } = result.value;
  const isSound = ({ x, y, n }) => x >= 0 && x < width && y >= 0 && y < height && n >= 1 && n <= 8;
  expect(Math.max(width, height)).toBeLessThanOrEqual(maxImportedSide);
  expect(islands.filter(isSound).length).toBe(Math.max(islands.length, 2));
  expect(() => layoutOf(result.value)).not.toThrow();
  expect(parseBoard(makeBoardId(result.value))).toEqual(result);
}

test.each([
  ['a damaged notation', mutatedText(written, piece), 1000],
  ['a jumble of signs', fc.string({ unit: piece, maxLength: 30 }), 500],
  ['any text', fc.string({ unit: 'binary' }), 200],
  ['a text of the greatest length', filled, 100],
])('%s is a sound board that reads back, or gets a printable refusal', (_, texts, count) => {
  fc.assert(fc.property(texts, checkReading), cases(count));
});
