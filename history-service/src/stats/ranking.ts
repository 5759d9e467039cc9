import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import quickselect from 'quickselect';
import * as z from 'zod';
import { figureAt, type Figure, type Figures } from './figures';

/** Gives the comparison of two of these figures, by their ids. */
type Order = (figures: Figures) => (a: number, b: number) => number;

export const mostFirst: Order =
  ({ counts, names }) =>
  (a, b) =>
    (counts[b] ?? 0) - (counts[a] ?? 0) ||
    ((names[a] ?? '') < (names[b] ?? '') ? -1 : Number(names[a] !== names[b]));

export const lowestAverageFirst: Order = (figures) => {
  const { counts, sums } = figures;
  const breakTie = mostFirst(figures);
  return (a, b) =>
    (sums[a] ?? 0) * (counts[b] ?? 0) - (sums[b] ?? 0) * (counts[a] ?? 0) || breakTie(a, b);
};

function idsWhere({ ids }: Figures, isWanted: (id: number) => boolean): Int32Array {
  // `filter` takes milliseconds to grow an array to the size of a dictionary.
  const wanted = new Int32Array(ids.length);
  let length = 0;
  ids.forEach((id) => {
    if (isWanted(id)) wanted[length++] = id;
  });
  return wanted.subarray(0, length);
}

/** Tells the ids that rank below a figure as it stood, which gets a place at the columns' end. */
function below(
  figures: Figures,
  order: Order,
  { name, count, sum }: Figure,
): (id: number) => boolean {
  const place = figures.counts.length;
  function longer(column: Float64Array, last: number): Float64Array {
    const copy = new Float64Array(place + 1).fill(last, place);
    copy.set(column);
    return copy;
  }
  const names = figures.names.slice(0, place).concat(name);
  const compare = order({
    ...figures,
    names,
    counts: longer(figures.counts, count),
    sums: longer(figures.sums, sum),
  });
  return (id) => names[id] !== name && compare(id, place) > 0;
}

/** One page, found without sorting the rest. Its cursors name the list, and are good for no other. */
export function rank(
  list: string,
  figures: Figures,
  order: Order,
  { cursor, limit, minCount = 1 }: PageQuery & { minCount?: number },
): Page<Figure> {
  const last = positionIn(
    z.object({ list: z.literal(list), name: z.string(), count: z.int(), sum: z.int() }),
    cursor,
  );
  const isAhead = last ? below(figures, order, last) : (): boolean => true;
  const ids = idsWhere(figures, (id) => (figures.counts[id] ?? 0) >= minCount && isAhead(id));
  const compare = order(figures);
  // It only reads and swaps items, which a typed array allows.
  if (limit < ids.length)
    quickselect(ids as unknown as number[], limit, 0, ids.length - 1, compare);
  const first = Array.from(ids.slice(0, limit + 1).sort(compare), (id) => figureAt(figures, id));
  return pageUpTo(limit, first, (figure) => ({ list, ...figure }));
}
