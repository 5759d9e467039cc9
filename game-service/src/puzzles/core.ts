import type { Keeper } from './keeper';
import type { Supply } from './supply';

/** What the stream, the rush and the answers all work with. */
export interface PuzzleCore {
  keeper: Keeper;
  supply: Supply;
  now: () => number;
}
