// What a room needs to be a party: its terms checked, its words drawn, and news of how it goes.
import { randomUUID } from 'node:crypto';
import type { ChallengeKind } from '@reverse-hangman/shared/contracts/challenge';
import { defaultPartyWords } from '@reverse-hangman/shared/games/party';
import { hasTrait } from '@reverse-hangman/shared/games/traits';
import { isWordGame } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import { parseKnown } from '@reverse-hangman/shared/parse';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { newChallenge, openForMs } from '../challenges/challenge';
import type { ChallengeCore } from '../challenges/challenges';
import { dealingOf } from '../challenges/dealer';
import { rank } from '../challenges/entrant';
import { makingThrottles } from '../challenges/making';
import { unrehearsed } from '../challenges/rehearsals';
import { dealtBy, drawUpTo } from '../challenges/words';
import { deriveCode } from '../codes';
import { games } from '../games/registry';
import type { StoredRoom } from '../rooms/room';
import type { Hosting } from '../rooms/rooms';
import type { Conductor } from './conductor';
import { newParty } from './party';

interface HostingParts extends Pick<Kit, 'derive' | 'counters' | 'rateLimited'> {
  challenges: Pick<ChallengeCore, 'keeper' | 'tables' | 'dealer' | 'engine' | 'rehearse'>;
  conductor: Conductor;
  now: () => number;
}

function kindOf({ kind, party }: Pick<StoredRoom, 'kind' | 'party'>): ChallengeKind {
  if (!hasTrait(kind, 'challenge'))
    throw new ProblemError('invalid-request', `kind: ${kind} cannot be played as a party.`);
  if (party?.source === 'players' && !isWordGame(kind))
    throw new ProblemError('invalid-request', `party.source: ${kind} takes only "dictionary".`);
  return kind;
}

export function createHosting(parts: HostingParts): Omit<Hosting, 'onRoomChanged'> {
  const { challenges, conductor, derive, counters, now } = parts;
  const { keeper, tables, dealer, engine, rehearse } = challenges;
  const throttles = parts.rateLimited ? makingThrottles(counters) : null;

  return {
    catchUp: (code) => conductor.catchUp(code),

    async checkSettings(choice, hostId) {
      const kind = kindOf(choice);
      if (!isWordGame(kind)) return engine.checkSettings(kind, choice.settings, hostId);
      await dealer.handFor(kind, choice.settings, { player: hostId });
      const imposed = dealingOf(kind).settings ?? {};
      const free = Object.entries(choice.settings).filter(([name]) => !(name in imposed));
      return parseKnown(games[kind].contract.settings, Object.fromEntries(free), 'settings');
    },

    async prepare(room, terms, { player: maker, address }) {
      const kind = kindOf(room);
      const toDraw = terms.source === 'dictionary' ? (terms.count ?? defaultPartyWords) : 0;
      await throttles?.made.take(address);
      await throttles?.dealt.take(address, toDraw);
      const hand = await dealer.handFor(kind, room.settings, { player: maker.id, address });
      const words = (await drawUpTo(kind, hand, toDraw)).map((deal) => ({ deal }));
      const code = deriveCode('challenge', derive, `party ${randomUUID()}`);

      async function begin(latest: StoredRoom): Promise<void> {
        const seated = latest.members.filter(({ seat }) => seat !== null).length;
        const wordCount =
          toDraw > 0 ? words.length : (terms.count ?? Math.min(seated, limits.challengeWords));
        const closesAt = now() + openForMs;
        const draft = { code, kind, maker, wordCount, closesAt, ...dealtBy(hand, words) };
        const challenge = newChallenge(
          { ...draft, title: null, entry: 'anyone', tableHidden: false },
          now(),
        );
        const party = {
          ...newParty(room.code, terms, now()),
          ...(toDraw === 0 && { asked: room.settings }),
        };
        await conductor.begin(unrehearsed(challenge, now()), party, latest);
        rehearse(code);
      }
      return { code, begin };
    },

    async newsOf(code) {
      const party = (await keeper.load(code))?.party;
      if (!party) return null;
      if (party.phase !== 'over') return { busyUntil: party.deadline ?? party.timedAt };
      const table = rank((await tables.read(code)).rows, party.revealed).filter(
        ({ played }) => played > 0,
      );
      const winners = table.filter(({ place, points }) => place === 1 && points > 0);
      const idsOf = (rows: typeof table): string[] => rows.map(({ entrant }) => entrant.player.id);
      return { playerIds: idsOf(table), winnerIds: idsOf(winners) };
    },
  };
}
