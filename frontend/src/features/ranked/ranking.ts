import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds } from '@reverse-hangman/shared/games/ranked';

/** A page about one kind of ranked game. The main game needs no naming. */
export const pathFor = (page: '/ranked' | '/leaderboard', kind: string): string =>
  kind === rankedKinds[0] ? page : `${page}?kind=${kind}`;

/** The address at which a player waits for an opponent, so that a reload waits on. */
export const waitingPath = (kind: string): string => `/ranked?kind=${kind}&waiting`;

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
