import type { Room } from '@reverse-hangman/shared/contracts/room';
import { memberOf } from './room';

type News = { what: 'begun' | 'rematch' | 'host' } | { what: 'arrived'; name: string };

/** What a member would want to be called back for, of all that has changed in their room. */
export function newsBetween(
  before: Room,
  after: Room,
  playerId: string | undefined,
): News | undefined {
  const you = memberOf(after, playerId);
  if (!you || !memberOf(before, playerId)) return undefined;
  if (after.status === 'playing') {
    const isSame = after.gameId === before.gameId && after.challengeCode === before.challengeCode;
    return isSame ? undefined : { what: 'begun' };
  }

  const isAsked = you.seat !== null && !after.rematch.includes(you.seat);
  if (isAsked && after.rematch.length > before.rematch.length) return { what: 'rematch' };
  if (after.hostId === you.id && before.hostId !== you.id) return { what: 'host' };
  // A whole class's phones would chime for each who comes in.
  if (after.party && after.hostId !== you.id) return undefined;
  const newcomer = after.players.findLast(({ id }) => !memberOf(before, id));
  return newcomer && { what: 'arrived', name: newcomer.name };
}
