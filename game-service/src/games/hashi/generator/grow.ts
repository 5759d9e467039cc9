// Islands, each joined to an earlier one: a tree of bridges that spreads into open water.
import type { Point, Span } from '@reverse-hangman/shared/games/hashi/board';
import { pick, type Random } from '../../random';
import { spacingOf, type Size } from './spread';

const { abs, floor, max, min, round, sign } = Math;

const [water, bridge, island, outside] = [0, 1, 2, 3];

const directions: Point[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** For each island. The places that they find are compared, and without any the throwing goes on. */
const throws = { usual: 32, most: 120 };

interface Sea extends Size {
  cells: Uint8Array;
  /** By cell: the distance to the nearest island, up to `far`. */
  room: Uint8Array;
  far: number;
  inColumn: Uint8Array;
  inRow: Uint8Array;
}

const cellAt = ({ width, height, cells }: Sea, x: number, y: number): number =>
  x < 0 || x >= width || y < 0 || y >= height ? outside : (cells[y * width + x] ?? outside);

const roomAt = ({ width, room }: Sea, x: number, y: number): number => room[y * width + x] ?? 0;

function addIsland(sea: Sea, [x, y]: Point): void {
  const { width, height, far } = sea;
  sea.cells[y * width + x] = island;
  sea.inColumn[x] = sea.inRow[y] = 1;
  for (let row = max(0, y - far); row <= min(height - 1, y + far); row++)
    for (let column = max(0, x - far); column <= min(width - 1, x + far); column++) {
      const distance = abs(column - x) + abs(row - y);
      if (distance < roomAt(sea, column, row)) sea.room[row * width + column] = distance;
    }
}

function addBridge(sea: Sea, { from: [x, y], to }: Span): void {
  const step = sign(to[0] - x) + sign(to[1] - y) * sea.width;
  const end = to[1] * sea.width + to[0];
  for (let cell = y * sea.width + x + step; cell !== end; cell += step) sea.cells[cell] = bridge;
}

/** Where a bridge in some direction, of some length, would end. Null if no island fits there. */
function throwBridge(sea: Sea, from: Point, random: Random): Point | null {
  const direction = pick(directions, random);
  let x = from[0];
  let y = from[1];
  let length = 2 + floor(random() * random() * 2 * sea.far);
  for (; length > 0 && cellAt(sea, x + direction[0], y + direction[1]) === water; length--) {
    x += direction[0];
    y += direction[1];
  }
  return roomAt(sea, x, y) > 1 ? [x, y] : null;
}

/** Open water fills the board evenly, and lining up with others gives the solver choices. */
function appealOf(sea: Sea, [x, y]: Point): number {
  const linesUp = sea.inColumn[x] && sea.inRow[y];
  const onSide = x === 0 || x === sea.width - 1;
  const onEnd = y === 0 || y === sea.height - 1;
  const newEdge = (onSide && !sea.inColumn[x]) || (onEnd && !sea.inRow[y]);
  return roomAt(sea, x, y) + (linesUp ? 1.5 : 0) + (newEdge ? 3 : 0);
}

function nextBridge(sea: Sea, islands: Point[], random: Random): Span | null {
  let best: Span | null = null;
  let bestAppeal = 0;
  for (let thrown = 0; thrown < (best ? throws.usual : throws.most); thrown++) {
    const from = pick(islands, random);
    const to = throwBridge(sea, from, random);
    if (!to) continue;
    const appeal = appealOf(sea, to) + random();
    if (appeal <= bestAppeal) continue;
    best = { from, to };
    bestAppeal = appeal;
  }
  return best;
}

/** The bridges between `count` islands, of which none touch. Null if they did not fit. */
export function growTree({ width, height }: Size, count: number, random: Random): Span[] | null {
  const far = round(2 * spacingOf({ width, height }) - 1);
  const sea: Sea = {
    width,
    height,
    far,
    cells: new Uint8Array(width * height).fill(water),
    room: new Uint8Array(width * height).fill(far),
    inColumn: new Uint8Array(width),
    inRow: new Uint8Array(height),
  };
  const first: Point = [floor(random() * width), floor(random() * height)];
  const islands = [first];
  const tree: Span[] = [];
  addIsland(sea, first);
  while (islands.length < count) {
    const span = nextBridge(sea, islands, random);
    if (!span) return null;
    addBridge(sea, span);
    addIsland(sea, span.to);
    islands.push(span.to);
    tree.push(span);
  }
  return tree;
}
