// All that must not be foreseen of a daily challenge comes from the host's secret.
import type { Series } from '@reverse-hangman/shared/contracts/daily';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { derivedGameId } from '../engine/new-game';

/** English and a game without words go by the kind alone. Another name would change their words and ids. */
export const nameOf = ({ kind, dictionary }: Series): string =>
  dictionary === null || dictionary === 'en' ? kind : `${kind}/${dictionary}`;

/** The day's word is chosen, and its board drawn, with this seed. */
export const dailySeed = (derive: Kit['derive'], series: string, date: string): number =>
  derive(`daily word ${series} ${date}`).readInt32BE();

/** A player's game of one day has one id, so there can be no second. */
export const dailyGameId = (
  derive: Kit['derive'],
  series: string,
  date: string,
  playerId: string,
): string => derivedGameId(derive, `daily game ${series} ${date} ${playerId}`);
