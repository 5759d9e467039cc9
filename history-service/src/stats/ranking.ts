import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import { makeCursor, parseCursor } from '@reverse-hangman/shared/node/paging';
import quickselect from 'quickselect';
import * as z from 'zod';
import { figureAt, type Figure, type Figures } from './figures';

/** Gives the comparison of two of these figures, by their ids. */
type Order = (figures: Figures) => (a: number, b: number) => number;

export const mostFirst: Order =
  ({ counts, names }) =>
  (a, b) =>
    (counts[b] ?? 0) - (counts[a] ?? 0) ||
    ((names[a] ?? '') < (names[b] ?? '') ? -1 : Number(a !== b));

export const lowestAverageFirst: Order = (figures) => {
  const { counts, sums } = figures;
  const breakTie = mostFirst(figures);
  return (a, b) =>
    (sums[a] ?? 0) * (counts[b] ?? 0) - (sums[b] ?? 0) * (counts[a] ?? 0) || breakTie(a, b);
};

function idsCounted({ ids, counts }: Figures, minCount: number): Int32Array {
  // `filter` takes milliseconds to grow an array to the size of a dictionary.
  const counted = new Int32Array(ids.length);
  let length = 0;
  ids.forEach((id) => {
    if ((counts[id] ?? 0) >= minCount) counted[length++] = id;
  });
  return counted.subarray(0, length);
}

/** Moves the ids about until all those before a place rank above all the others. */
function splitAt(ids: Int32Array, place: number, compare: ReturnType<Order>): Int32Array {
  // It only reads and swaps items, which a typed array allows.
  if (place < ids.length)
    quickselect(ids as unknown as number[], place, 0, ids.length - 1, compare);
  return ids;
}

/** One page, found without sorting the rest. Its cursors name the list, and are good for no other. */
export function rank(
  list: string,
  figures: Figures,
  order: Order,
  { cursor, limit, minCount = 1 }: PageQuery & { minCount?: number },
): Page<Figure> {
  const [, skip] =
    cursor === undefined
      ? [list, 0]
      : parseCursor(z.tuple([z.literal(list), z.int32().min(0)]), cursor);

  const ids = idsCounted(figures, minCount);
  const compare = order(figures);
  const end = skip + limit;
  const page = splitAt(splitAt(ids, end, compare).slice(0, end), skip, compare).slice(skip);
  return {
    items: Array.from(page.sort(compare), (id) => figureAt(figures, id)),
    next: end < ids.length ? makeCursor([list, end]) : null,
  };
}
