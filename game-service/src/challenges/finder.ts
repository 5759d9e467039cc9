// Looks a challenge up by a code that somebody has typed, and keeps codes from being found by trying.
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import { noSuchChallenge, type StoredChallenge } from './challenge';
import type { Entrant } from './entrant';
import type { ChallengeKeeper } from './keeper';
import type { Tables } from './tables';

export interface Found {
  challenge: StoredChallenge;
  entrant: Entrant | null;
}

/**
 * Throws `not-found`. After too many wrong codes, an address gets `rate-limited` for right and wrong
 * ones alike, except that whoever takes part in a challenge can always reach it.
 */
export type Find = (typed: string, caller: Player | null, address: string) => Promise<Found>;

export function createFinder(
  keeper: ChallengeKeeper,
  tables: Tables,
  { counters, rateLimited }: Pick<Kit, 'counters' | 'rateLimited'>,
): Find {
  const wrongCodes = createThrottle(counters, 'wrong codes', limits.wrongCodesPerMinute, 60_000);
  return async (typed, caller, address) => {
    const challenge = await keeper.load(normaliseRoomCode(typed));
    const entrant = challenge && (await tables.entrantOf(challenge.code, caller));
    const takesPart = entrant !== null || (caller !== null && challenge?.maker.id === caller.id);
    if (rateLimited && !takesPart) await wrongCodes.take(address, challenge ? 0 : 1);
    if (!challenge) throw noSuchChallenge();
    return { challenge, entrant };
  };
}
