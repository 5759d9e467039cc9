// Looks a challenge up by a code that somebody has typed, and keeps codes from being found by trying.
import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { codeThrottle } from '../codes';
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
  kit: Pick<Kit, 'counters' | 'rateLimited'>,
): Find {
  const countTry = codeThrottle(kit);
  return async (typed, caller, address) => {
    const challenge = await keeper.load(normaliseCode(typed));
    const entrant = challenge && (await tables.entrantOf(challenge.code, caller));
    const takesPart = entrant !== null || (caller !== null && challenge?.maker.id === caller.id);
    if (!takesPart) await countTry(address, challenge !== null);
    if (!challenge) throw noSuchChallenge();
    return { challenge, entrant };
  };
}
