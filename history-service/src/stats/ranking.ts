import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import { makeCursor, parseCursor } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import type { Figure } from './figures';

/** The figure with the lowest key comes first. */
export type Order = (figure: Figure) => number;

export const mostFirst: Order = ({ count }) => -count;
export const lowestAverageFirst: Order = ({ count, sum }) => sum / count;

/**
 * A page of figures in order; ties go to the higher count, and then by name. Its cursors carry the
 * name of the list, and are good for no other.
 */
export function rank(
  list: string,
  figures: Figure[],
  keyOf: Order,
  { cursor, limit }: PageQuery,
): Page<Figure> {
  const [, skip] =
    cursor === undefined
      ? [list, 0]
      : parseCursor(z.tuple([z.literal(list), z.int32().min(0)]), cursor);

  // Bare numbers sort many times faster than figures do, and show which figures can be on the page.
  const keys = new Float64Array(figures.map(keyOf)).sort();
  const lowest = keys[skip] ?? Infinity;
  const highest = keys[skip + limit - 1] ?? Infinity;
  const candidates = figures
    .filter((figure) => keyOf(figure) >= lowest && keyOf(figure) <= highest)
    .sort((a, b) => keyOf(a) - keyOf(b) || b.count - a.count || (a.name < b.name ? -1 : 1));
  const first = skip - keys.indexOf(lowest);
  return {
    items: candidates.slice(first, first + limit),
    next: figures.length > skip + limit ? makeCursor([list, skip + limit]) : null,
  };
}
