// All that must not be foreseen of a daily challenge comes from the host's secret.
import type { Kit } from '@reverse-hangman/shared/node/service';
import { derivedGameId } from '../engine/new-game';

/** The day's word is chosen, and its board drawn, with this seed. */
export const dailySeed = (derive: Kit['derive'], kind: string, date: string): number =>
  derive(`daily word ${kind} ${date}`).readInt32BE();

/** A player's game of one day has one id, so there can be no second. */
export const dailyGameId = (
  derive: Kit['derive'],
  kind: string,
  date: string,
  playerId: string,
): string => derivedGameId(derive, `daily game ${kind} ${date} ${playerId}`);
