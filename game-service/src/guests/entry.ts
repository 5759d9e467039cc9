// Whether somebody may become a guest. Where that takes a code, codes must not be found by trying.
import { normaliseCode, typeOfCode } from '@reverse-hangman/shared/codes';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { doorRefusal } from '@reverse-hangman/shared/node/door';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { nullOn, ProblemError } from '@reverse-hangman/shared/problems';
import { Router } from 'express';
import type { ChallengeCore } from '../challenges/challenges';
import { isOpen } from '../challenges/pace';
import { codeThrottle } from '../codes';
import type { Feed } from '../live/feed';
import type { StoredRoom } from '../rooms/room';
import type { Actions } from '../tournaments/actions';

export interface Entry {
  admit: (code: string | undefined, address: string) => Promise<void>;
  /** These two count the wrong room codes of whoever reads a room without a token. */
  roomReads: Router;
  roomWatches: (feed: Feed) => Feed;
}

interface Doors {
  roomOf: (code: string) => Promise<StoredRoom | null>;
  findChallenge: ChallengeCore['find'];
  findTournament: Actions['find'];
}

const refusals = {
  'code-needed':
    'On this site a guest needs the code of a room, a challenge or a tournament. Send it as "code", or sign in.',
  'wrong-code':
    'That is not the code of a room, a challenge or a tournament that is open to guests.',
};

const refusal = (reason: keyof typeof refusals): ProblemError =>
  new ProblemError('forbidden', refusals[reason], { reason });

export function createEntry({ roomOf, findChallenge, findTournament }: Doors, kit: Kit): Entry {
  const { site } = kit;
  const countTry = codeThrottle(kit);
  const needsCode = site.guests === 'invited';

  async function findRoom(code: string, address: string): Promise<StoredRoom | null> {
    const room = typeOfCode(code) === 'room' ? await roomOf(code) : null;
    await countTry(address, room !== null);
    return room;
  }

  async function takesGuests(code: string, address: string): Promise<boolean> {
    if (typeOfCode(code) === 'challenge') {
      const { challenge } = await findChallenge(code, null, address);
      return isOpen(challenge, Date.now()) && challenge.entry === 'anyone';
    }
    if (typeOfCode(code) === 'tournament') {
      const { tournament } = await findTournament(code, null, address);
      return tournament.status !== 'over' && tournament.visibility !== 'public';
    }
    const room = await findRoom(code, address);
    // The public history names a public room's games, and they name its code.
    return room !== null && !(site.publicData && room.visibility === 'public');
  }

  return {
    async admit(typed, address) {
      if (site.guests === 'off') throw doorRefusal('guests-off', 'forbidden');
      if (!needsCode) return;
      if (!typed) throw refusal('code-needed');
      const isRight = await takesGuests(normaliseCode(typed), address).catch(nullOn('not-found'));
      if (!isRight) throw refusal('wrong-code');
    },
    roomReads: Router().use('/rooms/:code', async (request, _response, next) => {
      if (needsCode && request.headers.authorization === undefined)
        await findRoom(normaliseCode(request.params.code), addressOf(request));
      next();
    }),
    roomWatches: (feed) => async (code, watcher) => {
      if (needsCode && !watcher.player) await findRoom(code, watcher.address);
      return feed(code, watcher);
    },
  };
}
