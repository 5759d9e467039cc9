// Places on a board, as the terminal names them: a column's letter and a row's number.
import { at, type Point, type Span } from '@reverse-hangman/shared/games/hashi/board';
import { otherEnd, type Layout } from '@reverse-hangman/shared/games/hashi/layout';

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

export const directions = new Map<string, Point>([
  ['left', [-1, 0]],
  ['right', [1, 0]],
  ['up', [0, -1]],
  ['down', [0, 1]],
]);

/** How far each island lies that way from this one, and how far to the side. */
function bearing({ islands }: Layout, from: number, to: number, [dx, dy]: Point): Point {
  const x = at(islands, to).x - at(islands, from).x;
  const y = at(islands, to).y - at(islands, from).y;
  return [x * dx + y * dy, Math.abs(x * dy + y * dx)];
}

/** The island that a bridge in that direction would reach. */
export const neighbour = (layout: Layout, island: number, way: Point): number | undefined =>
  at(layout.pairsAt, island)
    .map((pair) => otherEnd(at(layout.pairs, pair), island))
    .find((other) => bearing(layout, island, other, way)[0] > 0);

/** Where an arrow leads: to the neighbour, or else to the nearest island on that side. */
export function stepFrom(layout: Layout, island: number, way: Point): number {
  const [nearest] = layout.islands
    .map((_island, other) => [other, ...bearing(layout, island, other, way)] as const)
    .filter(([, ahead]) => ahead > 0)
    .map(([other, ahead, aside]) => ({ other, distance: ahead + 2 * aside }))
    .sort((one, another) => one.distance - another.distance);
  return neighbour(layout, island, way) ?? nearest?.other ?? island;
}
