import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';

interface Shift {
  before: number;
  after: number;
  difference: number;
}

/** In whole points that add up as they are shown. */
export function shiftOf(change: Pick<RatingChange, 'before' | 'rating'>): Shift {
  const [before, after] = [Math.round(change.before), Math.round(change.rating)];
  return { before, after, difference: after - before };
}
