import { scaleLinear } from 'd3-scale';

/** Where a graph's marks go, in the units of its view box. */
export const frame = { left: 40, right: 350, top: 12, bottom: 138 };

export interface Point {
  x: number;
  y: number;
}

export interface Axis {
  yOf: (value: number) => number;
  /** Round whole numbers, from one at or below the lowest value to one at or above the highest. */
  rules: number[];
}

const gaps = 4;

export function axisFor(values: number[]): Axis {
  const least = Math.floor(Math.min(...values));
  const most = Math.max(least + 1, Math.ceil(Math.max(...values)));
  const scale = scaleLinear([least, most], [frame.bottom, frame.top]).nice(gaps);
  return { yOf: scale, rules: scale.ticks(gaps).filter(Number.isInteger) };
}

/** Two or more values, evenly spaced from the left edge to the right. */
export function pointsOf(values: number[], { yOf }: Axis): Point[] {
  const xOf = scaleLinear([0, values.length - 1], [frame.left, frame.right]);
  return values.map((value, index) => ({ x: xOf(index), y: yOf(value) }));
}

/** Equal shares of the width, one for each column. */
export function slotsFor(count: number): { width: number; middleOf: (index: number) => number } {
  const width = (frame.right - frame.left) / count;
  return { width, middleOf: (index) => frame.left + (index + 0.5) * width };
}

/** The outline of a column, a little askew. */
export function columnPath({ x, y }: Point, width: number, index: number): string {
  const half = width * 0.36;
  const tilt = Math.min(0.6, half / 6) * (index % 2 === 0 ? 1 : -1);
  return `M${x - half} ${frame.bottom}L${x - half + tilt} ${y + tilt}L${x + half + tilt} ${y - tilt}L${x + half} ${frame.bottom}Z`;
}

/** A path through the points, each stretch bowed a little, as a hand would draw it. */
export const penPath = (points: Point[]): string =>
  points
    .map(({ x, y }, index) => {
      const from = points[index - 1];
      if (!from) return `M${x} ${y}`;
      const bow = (x - from.x) * (index % 2 === 0 ? 0.04 : -0.04);
      return `Q${(from.x + x) / 2} ${(from.y + y) / 2 + bow} ${x} ${y}`;
    })
    .join('');
