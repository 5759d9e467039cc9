// Looks a challenge up by a code that somebody has typed, and keeps codes from being found by trying.
import { normaliseCode } from '@reverse-hangman/shared/codes';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { codeThrottle } from '../codes';
import type { WordService } from '../neighbours/word-service';
import { noSuchChallenge, type StoredChallenge } from './challenge';
import type { Entrant } from './entrant';
import type { ChallengeKeeper } from './keeper';
import { withBlocks } from './rulings';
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
  parts: Pick<Kit, 'counters' | 'rateLimited'> & { words: WordService; now: () => number },
): Find {
  const countTry = codeThrottle(parts);
  const ruled = (challenge: StoredChallenge): StoredChallenge =>
    withBlocks(challenge, parts.words, parts.now());

  return async (typed, caller, address) => {
    const challenge = await keeper.load(normaliseCode(typed));
    const entrant = challenge && (await tables.entrantOf(challenge.code, caller));
    const takesPart = entrant !== null || (caller !== null && challenge?.maker.id === caller.id);
    if (!takesPart) await countTry(address, challenge !== null);
    if (!challenge) throw noSuchChallenge();
    const isCurrent = ruled(challenge) === challenge;
    return {
      challenge: isCurrent ? challenge : await keeper.change(challenge.code, ruled),
      entrant,
    };
  };
}
