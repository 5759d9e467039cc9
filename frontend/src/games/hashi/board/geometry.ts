// The pen strokes of a board. Each wavers in its own way, and in the same way every time.
import { at, type Board } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';

// A board is drawn in cells: the island at [x, y] has its centre at x, y.

export interface Spot {
  x: number;
  y: number;
}

export interface Box extends Spot {
  width: number;
  height: number;
}

const shore = 0.8;

export const boxOf = ({ width, height }: Pick<Board, 'width' | 'height'>): Box => ({
  x: -shore,
  y: -shore,
  width: width - 1 + 2 * shore,
  height: height - 1 + 2 * shore,
});

export const distance = (one: Spot, other: Spot): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

export function endsOf({ islands, pairs }: Layout, pair: number): [Spot, Spot] {
  const { from, to } = at(pairs, pair);
  return [at(islands, from), at(islands, to)];
}

export const viewBoxOf = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;

const radii = new WeakMap<Layout, number>();

/** Islands in touching cells are drawn small enough to leave room for a bridge. */
export function radiusOf(layout: Layout): number {
  const touches = (pair: number): boolean => distance(...endsOf(layout, pair)) === 1;
  const radius = radii.get(layout) ?? ([...layout.pairs.keys()].some(touches) ? 0.33 : 0.54);
  radii.set(layout, radius);
  return radius;
}

/** From -1 to 1. */
export const waver = ({ x, y }: Spot): number => ((x * 37 + y * 59 + x * y * 11) % 21) / 10 - 1;

// These lie around the origin, for an island of radius 10.
export const ring = 'M-1.5-9.8C-7.5-9.2-10.2-4.5-10 .5S-5.5 10.2 .3 10 10.2 5 10-.4 5-10.6-3.5-9.2';
export const burst =
  'M0-12 3-8.7 7.2-9.8 7.4-5.3 11.5-3.6 9.1 0 11.4 3.9 7.3 5.4 7 9.7 2.8 8.7 0 12-2.9 8.6-7.2 9.8-7.4 5.3-11.5 3.6-9.1 0-11.3-3.9-7.3-5.4-7-9.7-2.8-8.7Z';
export const tick = 'M4.5 7.5 7.5 10.8Q9.5 6 13 3';

/** From 1 to 8. Strokes, since a thousand pieces of text are slow to zoom. */
export const digits = [
  'M-2.4-2.8Q-.6-3.8 .7-5.4 .4 0 .6 5.4',
  'M-3.2-2.8C-2.6-6.4 3.6-6.2 3-2.2 2.6.4-1.4 2.4-3.2 5.2Q0 4.8 3.5 5.1',
  'M-2.9-4C-.5-6.4 3.4-5.2 2.8-2.6Q2.3-.7-.7-.4C4.8-.8 4.2 5.4-.2 5.4Q-2.2 5.4-3.2 4',
  'M-1.2-5.3Q-2.2-1.5-4 1.8 0 1.5 3.8 1.7M1.8-2.6Q1.5 1.5 1.7 5.5',
  'M3-5.2Q.4-4.9-2.2-5.1L-2.7-.5C4.8-3.2 4.8 5.4-.2 5.4Q-2.2 5.4-3.2 4.2',
  'M2-5.4C-4-4-4.8 5.4 0 5.4 4.6 5.4 4.6-2.8-2.9.6',
  'M-3.4-4.9Q0-4.7 3.4-5.1 .4-.4-1 5.4',
  'M0-.5C-4.4-2.2-3.2-5.5 0-5.5S4.2-2.2 0-.5-4 5.5 0 5.5 4.8 1.4 0-.5',
];

const point = (x: number, y: number): string => `${x.toFixed(3)} ${y.toFixed(3)}`;

/** One of those strokes on an island. A thousand transforms would make every repaint slow. */
export function placed(stroke: string, { x, y }: Spot, radius: number, turn = 0): string {
  const [cos, sin] = [(Math.cos(turn) * radius) / 10, (Math.sin(turn) * radius) / 10];
  return stroke.replace(/(-?\d*\.?\d+) ?(-?\d*\.?\d+)/g, (_pair, across: string, down: string) => {
    const [dx, dy] = [Number(across), Number(down)];
    return ` ${point(x + dx * cos - dy * sin, y + dx * sin + dy * cos)}`;
  });
}

/** One line or two, from shore to shore. */
export function bridgeStroke(from: Spot, to: Spot, count: number, radius: number): string {
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const line = (side: number): string => {
    const [aside, bend] = [side * radius * 0.29, waver(side > 0 ? from : to) * radius * 0.1];
    const beside = (spot: Spot, along: number, across: number): string =>
      point(spot.x + dx * along + dy * across, spot.y + dy * along + dx * across);
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const inland = radius * 0.9;
    return `M${beside(from, inland, aside)}Q${beside(middle, 0, aside + bend)} ${beside(to, -inland, aside)}`;
  };
  return count === 1 ? line(0) : line(-1) + line(1);
}

export const laneStroke = (from: Spot, to: Spot): string =>
  `M${point(from.x, from.y)}L${point(to.x, to.y)}`;

/** A small cross halfway. */
export function crossStroke(from: Spot, to: Spot, size: number): string {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  return `M${point(x - size, y - size)}L${point(x + size, y + size)}M${point(x + size, y - size)}L${point(x - size, y + size)}`;
}
