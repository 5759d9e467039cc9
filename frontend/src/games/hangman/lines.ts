import type { Pattern } from '../../play/board/marks';

/** Up to this many cells are large enough on one line of a phone. */
const roomy = 12;
/** A word is broken only if it is longer than this. */
const widest = 24;

/** The places of each run of cells that stays together: a line may end at a space or a hyphen. */
function runsOf(pattern: Pattern): number[][] {
  const runs: number[][] = [];
  for (const [place, cell] of pattern.entries()) {
    const run = runs.at(-1);
    const breaks = cell === ' ' || [' ', '-'].includes(pattern[place - 1] ?? '');
    if (!run || breaks || run.length === widest) runs.push([place]);
    else run.push(place);
  }
  return runs;
}

function wrap(pattern: Pattern, width: number): number[][] {
  const lines: number[][] = [];
  for (const run of runsOf(pattern)) {
    const line = lines.at(-1);
    if (line && line.length + run.length <= width) line.push(...run);
    else lines.push(run);
  }
  const isSpace = (place: number): boolean => pattern[place] === ' ';
  return lines
    .map((line) => line.filter((place, index) => !isSpace(place) || index % (line.length - 1) > 0))
    .filter((line) => line.length > 0);
}

/** The places on each line. A longer phrase gets smaller cells, so that it keeps to a few lines. */
export function linesOf(pattern: Pattern): number[][] {
  const most = Math.min(Math.max(Math.ceil(pattern.length / 15), 2), 4);
  const longestRun = Math.max(...runsOf(pattern).map((run) => run.length));
  let width = Math.max(roomy, longestRun);
  while (width < widest && wrap(pattern, width).length > most) width++;
  return wrap(pattern, width);
}
