import type { Count } from '../rollups/counts';

/** How often a word, a letter or an outcome came up. */
export interface Figure extends Count {
  name: string;
}

/** Figures as columns, since there may be one for every word of a dictionary. */
export interface Figures {
  /** Their places in the columns, in no order. Some may have a count of 0. */
  ids: readonly number[];
  names: readonly string[];
  counts: Float64Array;
  sums: Float64Array;
}

export const figureAt = ({ names, counts, sums }: Figures, id: number): Figure => ({
  name: names[id] ?? '',
  count: counts[id] ?? 0,
  sum: sums[id] ?? 0,
});

/** One that never came up has a count of 0. */
export const figureNamed = (figures: Figures, name: string): Figure =>
  figureAt(figures, figures.ids.find((id) => figures.names[id] === name) ?? -1);
