// IDs and links both spell a board row by row: a digit for an island, a letter for a run of water.
import { ok } from '../../../result';
import { badCell, invalidBoard, sizeFault, type Place, type Reading } from './fault';

/** `runs` are the letters for 1, 2, 3… cells of water. The cells may be too few, never too many. */
export function readRuns(
  width: number,
  height: number,
  body: string,
  runs: string,
): Reading<number[]> {
  const fault = sizeFault(width, height);
  if (fault) return fault;

  const cells: number[] = [];
  const row = (): Place => ({ unit: 'row', number: Math.floor(cells.length / width) + 1 });

  // Mail and chat break long lines.
  for (const sign of body.replace(/\s/g, '')) {
    const run = runs.indexOf(sign) + 1;
    if (cells.length + (run || 1) > width * height)
      return invalidBoard(
        'too-many-cells',
        `A ${width}×${height} board has ${width * height} cells, and the text goes on after them. Give one board at a time.`,
        { about: 'surplus', wanted: width * height },
      );
    if (run > 0) cells.push(...Array<number>(run).fill(0));
    else if (/[1-8]/.test(sign)) cells.push(Number(sign));
    else
      return badCell(
        row(),
        (cells.length % width) + 1,
        sign,
        `a letter from ${runs.charAt(0)} to z`,
      );
  }
  return ok(cells);
}
