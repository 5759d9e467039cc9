// Whether somebody may become a guest. Where that takes a code, codes must not be found by trying.
import { limits } from '@reverse-hangman/shared/limits';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { doorRefusal } from '@reverse-hangman/shared/node/door';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { challengeCodeLength } from '@reverse-hangman/shared/challenge-code';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { normaliseRoomCode, roomCodeLength } from '@reverse-hangman/shared/room-code';
import { tournamentCodeLength } from '@reverse-hangman/shared/tournament-code';
import { Router } from 'express';
import type { ChallengeCore } from '../challenges/challenges';
import { isOpen } from '../challenges/pace';
import { hasCode } from '../has-code';
import type { Feed } from '../live/feed';
import type { StoredRoom } from '../rooms/room';
import type { Desk } from '../tournaments/desk';

export interface Entry {
  admit: (code: string | undefined, address: string) => Promise<void>;
  /** These two count the wrong room codes of whoever reads a room without a token. */
  roomReads: Router;
  roomWatches: (feed: Feed) => Feed;
}

interface Doors {
  roomOf: (code: string) => Promise<StoredRoom | null>;
  findChallenge: ChallengeCore['find'];
  findTournament: Desk['find'];
}

const refusals = {
  'code-needed':
    'On this site a guest needs the code of a room, a challenge or a tournament. Send it as "code", or sign in.',
  'wrong-code':
    'That is not the code of a room, a challenge or a tournament that is open to guests.',
};

const refusal = (reason: keyof typeof refusals): ProblemError =>
  new ProblemError('forbidden', refusals[reason], { reason });

export function createEntry(
  { roomOf, findChallenge, findTournament }: Doors,
  { site, counters, rateLimited }: Kit,
): Entry {
  // The finders of challenges and tournaments count into the same allowance.
  const wrongCodes = createThrottle(counters, 'wrong codes', limits.wrongCodesPerMinute, 60_000);
  const needsCode = site.guests === 'invited';

  /** After too many wrong codes it refuses right ones too, which would else stand out. */
  async function isRoom(code: string, address: string): Promise<boolean> {
    const isFound = code.length === roomCodeLength && (await roomOf(code)) !== null;
    if (rateLimited) await wrongCodes.take(address, isFound ? 0 : 1);
    return isFound;
  }

  async function takesGuests(code: string, address: string): Promise<boolean> {
    if (code.length === challengeCodeLength) {
      const { challenge } = await findChallenge(code, null, address);
      return isOpen(challenge, Date.now()) && challenge.entry === 'anyone';
    }
    if (code.length === tournamentCodeLength) {
      const { tournament } = await findTournament(code, null, address);
      return tournament.status !== 'over' && tournament.visibility !== 'public';
    }
    return isRoom(code, address);
  }

  return {
    async admit(typed, address) {
      if (site.guests === 'off') throw doorRefusal('guests-off', 'forbidden');
      if (!needsCode) return;
      if (!typed) throw refusal('code-needed');
      const isRight = await takesGuests(normaliseRoomCode(typed), address).catch(
        (error: unknown) => {
          if (hasCode(error, 'not-found')) return false;
          throw error;
        },
      );
      if (!isRight) throw refusal('wrong-code');
    },
    roomReads: Router().use('/rooms/:code', async (request, _response, next) => {
      if (needsCode && request.headers.authorization === undefined)
        await isRoom(normaliseRoomCode(request.params.code), addressOf(request));
      next();
    }),
    roomWatches: (feed) => async (code, watcher) => {
      if (needsCode && !watcher.player) await isRoom(code, watcher.address);
      return feed(code, watcher);
    },
  };
}
