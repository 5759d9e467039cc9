import type { Random } from '../games/random';

/** What a shelf knows of a puzzle. Its rating lags a little behind the puzzle's own. */
export type Label = [id: string, rating: number];

export interface Wish {
  rating: number;
  /** The latest last. */
  seen: readonly string[];
}

/** No puzzle comes again within so many. */
const noRepeatWithin = 500;

/** So that two players of one rating do not get the same run of puzzles. */
const scatter = 100;
const near = 150;
const enoughNear = 30;

function without(labels: readonly Label[], ids: readonly string[]): Label[] {
  const excluded = new Set(ids);
  return labels.filter(([id]) => !excluded.has(id));
}

function nearest(labels: readonly Label[], wanted: number, random: Random): string | null {
  let chosen: string | null = null;
  let least = Infinity;
  for (const [id, rating] of labels) {
    const distance = Math.abs(rating - wanted) + scatter * random();
    if (distance < least) [chosen, least] = [id, distance];
  }
  return chosen;
}

/** A new puzzle if there is any, or else one from long ago. */
export const choose = (
  labels: readonly Label[],
  { rating, seen }: Wish,
  random: Random,
): string | null =>
  nearest(without(labels, seen), rating, random) ??
  nearest(without(labels, seen.slice(-noRepeatWithin)), rating, random);

export const runsLow = (labels: readonly Label[], wish: Wish): boolean =>
  without(labels, wish.seen).filter(([, rating]) => Math.abs(rating - wish.rating) <= near).length <
  enoughNear;
