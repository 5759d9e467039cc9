// A board's ID is the notation of Simon Tatham's Bridges.
import { maxBridges, type Board } from '../board';
import { checkedBoard, invalidBoard, noBoard, quoted, sizeFault, type Reading } from './fault';
import { readRuns } from './runs';

const runs = 'abcdefghijklmnopqrstuvwxyz';

/** `i`, `e` and `d` only steer his generator. */
const parameters = /^(\d+)(?:x(\d+))?(?:i\d+)?(?:e\d+)?(?:m(\d+))?(L)?(?:d\d+)?$/;

const water = (cells: number): string =>
  'z'.repeat(Math.floor(cells / runs.length)) + (runs[(cells % runs.length) - 1] ?? '');

export function makeBoardId({ width, height, islands }: Board): string {
  let next = 0;
  let cells = '';
  for (const { x, y, n } of islands) {
    cells += `${water(y * width + x - next)}${n}`;
    next = y * width + x + 1;
  }
  return `${width}x${height}m2:${cells}${water(width * height - next)}`;
}

export function parseBoardId(id: string): Reading<Board> {
  const [, head, mark, body = ''] = /^(\d[^:#]*)([:#]?)(.*)/s.exec(id) ?? [];
  if (!head) return noBoard();
  const [, across, down = across, most = maxBridges, noLoops] = parameters.exec(head) ?? [];
  if (!across)
    return invalidBoard('no-board', `An ID starts like "7x7m2:", and not like ${quoted(id)}.`);

  const [width, height] = [Number(across), Number(down)];
  const fault = sizeFault(width, height);
  if (fault) return fault;
  if (mark === '#')
    return invalidBoard(
      'seed',
      'That is a random seed, which only its own program can turn into a board. Copy the game ID, which has a ":".',
    );
  if (Number(most) !== maxBridges)
    return invalidBoard(
      'other-rules',
      `"m${Number(most)}" sets the most bridges between two islands, and here that is always ${maxBridges}.`,
    );
  if (noLoops) return invalidBoard('other-rules', '"L" forbids loops, and here they are allowed.');

  const cells = readRuns(width, height, body, runs);
  if (!cells.ok) return cells;
  return cells.value.length < width * height
    ? invalidBoard(
        'cut-off',
        `The ID is cut off: a ${width}×${height} board has ${width * height} cells, and it stops after ${cells.value.length}.`,
        { about: 'cells', found: cells.value.length, wanted: width * height },
      )
    : checkedBoard(width, height, cells.value);
}
