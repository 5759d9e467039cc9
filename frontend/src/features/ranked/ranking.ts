import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';

/** The kind that an address names, or else the main game. */
export const kindIn = (query: URLSearchParams): RankedKind =>
  rankedKinds.find((kind) => kind === query.get('kind')) ?? rankedKinds[0];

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
