export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface Plot {
  points: { x: number; y: number }[];
  /** Round ratings, from one at or below the lowest to one at or above the highest. */
  rules: { rating: number; y: number }[];
}

const steps = [10, 25, 50, 100, 250];
const mostGaps = 4;

/** Lays out two or more ratings, evenly spaced, the first at the left. */
export function plot(ratings: number[], { left, right, top, bottom }: Frame): Plot {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = steps.find((size) => most - least <= size * mostGaps) ?? 500;
  const floor = Math.floor(least / step) * step;
  const gaps = Math.max(1, Math.ceil((most - floor) / step));
  const yOf = (rating: number): number =>
    bottom - ((rating - floor) / (gaps * step)) * (bottom - top);

  return {
    points: ratings.map((rating, index) => ({
      x: left + (index / (ratings.length - 1)) * (right - left),
      y: yOf(rating),
    })),
    rules: Array.from({ length: gaps + 1 }, (_, index) => floor + index * step).map((rating) => ({
      rating,
      y: yOf(rating),
    })),
  };
}

/** A path through the points, each stretch bowed a little, as a hand would draw it. */
export const penPath = (points: Plot['points']): string =>
  points
    .map(({ x, y }, index) => {
      const from = points[index - 1];
      if (!from) return `M${x} ${y}`;
      const bow = (x - from.x) * (index % 2 === 0 ? 0.04 : -0.04);
      return `Q${(from.x + x) / 2} ${(from.y + y) / 2 + bow} ${x} ${y}`;
    })
    .join('');
