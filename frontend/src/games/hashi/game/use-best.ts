import type { GameOf } from '@reverse-hangman/shared/contracts/game';
import { timesOn, useBestTimes } from '../../../play/stats/use-best-times';

/** In milliseconds. Null if the player has none yet, and undefined if there is nothing to say. */
export type Best = number | null | undefined;

/** The player's best time on such a board. Asked for early, it is the one from before this game. */
export function useBest({ view, yourSeats }: GameOf<'hashi'>): Best {
  const { data } = useBestTimes();
  const { width, height, difficulty, imported } = view;
  if (!data || !difficulty || imported || yourSeats.length === 0) return undefined;
  return timesOn(data, { width, height, difficulty })?.bestMs ?? null;
}
