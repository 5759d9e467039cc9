// What the form of an invitation holds, apart from the word and the sender's name.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { daysRange, slowKinds, type SlowKind } from '@reverse-hangman/shared/games/slow';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { limits } from '@reverse-hangman/shared/limits';
import { isAccount } from '../../platform/api/connection';
import { isBundled } from '../../play/dictionaries/names';

export type Invitee = Pick<Player, 'id' | 'name'>;

export interface Draft {
  kind: SlowKind;
  /** Null for a live game. */
  days: number | null;
  whom: Invitee | 'link' | 'anybody';
  rated: boolean;
  /** A bundled one that the address names. It stands until another is picked. */
  dictionary: string | undefined;
}

const usualDays = 3;

function daysIn(text: string | null): number | null {
  if (text === 'live') return null;
  const days = Number(text);
  const fits = Number.isInteger(days) && days >= daysRange.min && days <= daysRange.max;
  return fits ? days : usualDays;
}

/** Anybody can write a link, so what makes no sense in it gives way to the usual. */
export function draftIn(query: URLSearchParams): Draft {
  const [id, dictionary] = [query.get('to'), query.get('dictionary')];
  const name = query.get('name')?.trim().slice(0, limits.nameLength) ?? '';
  const unnamed = query.has('open') ? 'anybody' : 'link';
  return {
    kind: slowKinds.find((kind) => kind === query.get('kind')) ?? slowKinds[0],
    days: daysIn(query.get('days')),
    whom: id ? { id, name } : unnamed,
    rated: query.has('rated'),
    dictionary: dictionary && isBundled(dictionary) ? dictionary : undefined,
  };
}

/** Why such a game cannot be rated, if it cannot. */
export function obstacleToRating(
  kind: SlowKind,
  dictionary: string,
  sender: Player | undefined,
): 'kind' | 'list' | 'guest' | undefined {
  if (!hasTrait(kind, 'ranked')) return 'kind';
  if (!isBundled(dictionary)) return 'list';
  return isAccount(sender) ? undefined : 'guest';
}
