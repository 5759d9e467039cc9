import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { partiesApi } from '@reverse-hangman/shared/routes/challenges';
import type { Request, Router } from 'express';
import { noSuchChallenge } from '../challenges/challenge';
import type { ChallengeCore } from '../challenges/challenges';
import type { StoredRoom } from '../rooms/room';
import type { Conductor } from './conductor';
import { ordered, type Order, type Seen } from './party';
import type { Screens } from './screen-feed';
import type { PartyWords } from './words';

interface RoutesParts {
  challenges: Pick<ChallengeCore, 'keeper' | 'presenter' | 'find'>;
  conductor: Conductor;
  words: PartyWords;
  screens: Screens;
  roomOf: (code: string) => Promise<StoredRoom | null>;
}

interface Call {
  code: string;
  caller: Player;
  request: Request;
}

export function partyRoutes(parts: RoutesParts, kit: Kit): Router {
  const { challenges, conductor, words, screens, roomOf } = parts;
  const { keeper, presenter, find } = challenges;

  async function caughtUp(code: string, caller: Player): Promise<Challenge> {
    await conductor.catchUp(code);
    const challenge = await keeper.load(code);
    if (!challenge) throw noSuchChallenge();
    return presenter.present(challenge, caller);
  }

  /** The host is the room's, or the one who began the party once that has closed. */
  async function obey(
    { code: typed, caller, request }: Call,
    order: Order,
    seen: Seen,
  ): Promise<Challenge> {
    const { code, party, maker } = (await find(typed, caller, addressOf(request))).challenge;
    const hostId = (party && (await roomOf(party.roomCode))?.hostId) ?? maker.id;
    if (hostId !== caller.id)
      throw new ProblemError('forbidden', "Only the party's host can do that.");
    await keeper.change(code, (latest) => {
      if (!latest.party) throw new ProblemError('wrong-phase', 'This challenge is no party.');
      const next = orThrow(ordered(latest.party, order, seen));
      return next === latest.party ? latest : { ...latest, party: next };
    });
    return caughtUp(code, caller);
  }

  return routerFor(partiesApi, kit, {
    'POST /challenges/:code/next': (call) => obey(call, 'next', call.body),
    'POST /challenges/:code/reveal': (call) => obey(call, 'reveal', call.body),
    'POST /challenges/:code/end': (call) => obey(call, 'end', {}),
    async 'POST /challenges/:code/words'({ code, caller, body, request }) {
      const { challenge, entrant } = await find(code, caller, addressOf(request));
      await words.give(challenge, entrant, body, addressOf(request));
      return caughtUp(challenge.code, caller);
    },
    'GET /challenges/:code/screen': ({ code, caller, request }) =>
      screens.read(code, caller, addressOf(request)),
  });
}
