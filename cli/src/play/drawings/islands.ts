import { at, type Bridge, type Point } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf, needsOf } from '@reverse-hangman/shared/games/hashi/position';
import { columnName } from '../hashi/cells';
import type { Ink, Paint } from '../terminal/paint';
import type { Block, Size } from '../terminal/terminal';

export interface Picture {
  layout: Layout;
  bridges: readonly Bridge[];
  /** The island that stays in sight on a board too large for its space. */
  focus?: number;
  /** What stands left and right of that island's number, if it is to be marked. */
  cursor?: string;
  /** Drawn dashed, over what is there. */
  hinted?: readonly Bridge[];
}

const margin = 3;
const roomySide = 7;

const looks = {
  open: { sides: '()', ink: 'strong' },
  finished: { sides: '', ink: 'good' },
  overfull: { sides: '!!', ink: 'bad' },
} as const;

/** The characters from one cell to the next. Islands that touch need room for a bridge between. */
function pitchOf({ width, height, islands, pairs }: Layout, columns: number): Point {
  const gaps = pairs.map(({ from, to }) => [
    at(islands, to).x - at(islands, from).x,
    at(islands, to).y - at(islands, from).y,
  ]);
  const down = height <= roomySide || gaps.some(([, y]) => y === 1) ? 2 : 1;
  if (gaps.some(([x]) => x === 1)) return [4, down];
  return [margin + width * (down + 2) < columns ? down + 2 : 2, down];
}

/** The part of `length` that is shown: `room` of it, around `centre`. */
function windowOf(length: number, room: number, centre: number): [number, number] {
  const shown = Math.max(Math.min(room, length), 1);
  const start = Math.max(Math.min(centre - Math.floor(shown / 2), length - shown), 0);
  return [start, start + shown];
}

/** A board of Hashi under its column letters. An island loses its brackets once it is finished. */
export function drawIslands(picture: Picture, { columns, rows }: Size, paint: Paint): Block {
  const { layout, bridges, focus = 0, cursor, hinted = [] } = picture;
  const [across, down] = pitchOf(layout, columns);
  const spot = ([x, y]: Point): Point => [x * across + 1, y * down];
  const [lastX, lastY] = spot([layout.width - 1, layout.height - 1]);
  const blanks = (): string[] => Array<string>(lastX + 2).fill(' ');
  const water = across > 2 ? paint('faint', '·') : ' ';
  const canvas = Array.from({ length: lastY + 1 }, (_row, y) =>
    blanks().map((blank, x) => (x % across === 1 && y % down === 0 ? water : blank)),
  );

  function line({ from, to }: Bridge, signs: string, ink: Ink): void {
    const [[x1, y1], [x2, y2]] = [spot(from), spot(to)];
    for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++)
      at(canvas, y).fill(
        paint(ink, signs.charAt(y1 === y2 ? 0 : 1)),
        Math.min(x1, x2),
        Math.max(x1, x2) + 1,
      );
  }
  for (const bridge of bridges) line(bridge, bridge.count === 1 ? '─│' : '═║', 'accent');
  for (const bridge of hinted) line(bridge, '┅┇', 'prize');

  const needs = needsOf(layout, countsOf(layout, bridges));
  layout.islands.forEach(({ x, y, n }, island) => {
    const need = at(needs, island);
    const look = looks[need > 0 ? 'open' : need < 0 ? 'overfull' : 'finished'];
    const [column, row] = spot([x, y]);
    const marks = island === focus ? cursor : undefined;
    const [left, right] = Array.from(marks ?? look.sides, (side) =>
      marks ? paint('picked', side) : paint(look.ink, side),
    );
    const number = paint(marks ? 'picked' : look.ink, String(n));
    if (left && right) at(canvas, row).splice(column - 1, 3, left, number, right);
    else at(canvas, row)[column] = number;
  });

  const letters = blanks();
  for (let x = 0; x < layout.width; x++) letters[spot([x, 0])[0]] = columnName(x);

  const { x, y } = at(layout.islands, focus);
  const [left, right] = windowOf(lastX + 2, columns - margin - 2, x * across + 1);
  const [top, bottom] = windowOf(lastY + 1, rows - 1, y * down);
  const head = `${left > 0 ? ' ←' : '  '} ${letters.slice(left, right).join('')}`;
  return [
    paint('faint', head + (right < lastX + 2 ? ' →' : '')),
    ...canvas.slice(top, bottom).map((cells, index) => {
      const row = top + index;
      const isCut = (row === top && top > 0) || (row === bottom - 1 && row < lastY);
      const more = isCut ? (row === top ? '↑' : '↓') : ' ';
      const number = row % down === 0 ? String(row / down + 1) : '';
      return (
        paint('faint', number.padStart(2) + more) + cells.slice(left, right).join('').trimEnd()
      );
    }),
  ];
}

export const sampleIslands = (paint: Paint): Block =>
  ['3═══5───2', '│   ║   │', '│   2   │', '│       │', '2───────2'].map((line) =>
    paint('accent', line),
  );
