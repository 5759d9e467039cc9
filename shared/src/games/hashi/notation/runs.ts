// IDs and links both spell a board row by row: a digit for an island, a letter for a run of water.
import { ok, type Result } from '../../../result';
import { badCell, invalidBoard, sizeFault } from './fault';

/** `runs` are the letters for 1, 2, 3… cells of water. The cells may be too few, never too many. */
export function readRuns(
  width: number,
  height: number,
  body: string,
  runs: string,
): Result<number[]> {
  const fault = sizeFault(width, height);
  if (fault) return fault;

  const cells: number[] = [];
  const place = (): string =>
    `Row ${Math.floor(cells.length / width) + 1}, column ${(cells.length % width) + 1}`;

  // Mail and chat break long lines.
  for (const sign of body.replace(/\s/g, '')) {
    const run = runs.indexOf(sign) + 1;
    if (cells.length + (run || 1) > width * height)
      return invalidBoard(
        'too-many-cells',
        `A ${width}×${height} board has ${width * height} cells, and the text goes on after them. Give one board at a time.`,
      );
    if (run > 0) cells.push(...Array<number>(run).fill(0));
    else if (/[1-8]/.test(sign)) cells.push(Number(sign));
    else return badCell(place(), sign, `a letter from ${runs.charAt(0)} to z`);
  }
  return ok(cells);
}
