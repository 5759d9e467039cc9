// Takes a party through every step that is due. Each is decided from what is stored, is safe to
// repeat, and ends in one compare-and-set, so any replica can take it up where another has died.
import { isDeepStrictEqual } from 'node:util';
import { closed, type StoredChallenge } from '../challenges/challenge';
import type { ChallengeCore } from '../challenges/challenges';
import { entrantLists, numberInPlay, type Entrant } from '../challenges/entrant';
import type { LastOutage } from '../live/uptime';
import { oneAtATime } from '../one-at-a-time';
import type { StoredRoom } from '../rooms/room';
import type { Alarms } from './alarms';
import { companyIn } from './company';
import { advanced, afterOutage, revealed, type Party } from './party';
import type { PartyWords } from './words';

export interface Conductor {
  /** Stores a new party and opens its first word. Its room is held meanwhile. */
  begin(challenge: StoredChallenge, party: Party, room: StoredRoom): Promise<void>;
  catchUp(code: string): Promise<void>;
}

interface ConductorParts {
  challenges: Pick<ChallengeCore, 'keeper' | 'tables' | 'play'>;
  words: PartyWords;
  alarms: Alarms;
  /** Brings a room up to date. Null if it has closed. */
  roomOf: (code: string) => Promise<StoredRoom | null>;
  lastOutage: LastOutage;
  now: () => number;
}

/** Nothing tells a party that somebody has been gone too long, or that a replica has died. */
const checkUpMs = 2000;

/** Outlasts the storing of a party. */
const firstCheckUpMs = 5000;

/** So few that the moves of other games hardly wait. */
const boardsAtOnce = 10;

export function createConductor(parts: ConductorParts): Conductor {
  const { challenges, words, alarms, roomOf, lastOutage, now } = parts;
  const { keeper, tables, play } = challenges;
  const inOrder = oneAtATime();

  /** False, with nothing stored, if the party has changed since it was `seen`. */
  async function replace(seen: StoredChallenge, party: Party): Promise<boolean> {
    const stored = await keeper.change(seen.code, (latest) => {
      if (!isDeepStrictEqual(latest.party, seen.party) || latest.words.length > seen.words.length)
        return latest;
      return { ...(party.phase === 'over' ? closed(latest, now()) : latest), party };
    });
    return stored.party === party;
  }

  /** A board without its seal shows the word, so no seal is lifted while any board takes guesses. */
  async function endBoards(code: string, { number, guessers }: Party): Promise<void> {
    const entrants: Entrant[] = [];
    for await (const batch of tables.batchesOf(entrantLists.in(code)))
      entrants.push(...batch.filter(({ key }) => guessers.includes(key)));

    async function end(waiting: Entrant[], staysSealed: boolean): Promise<void> {
      while (waiting.length > 0)
        await Promise.all(
          waiting.splice(0, boardsAtOnce).map((one) => play.end(one, number, staysSealed)),
        );
    }
    await end(
      entrants.filter(({ scores }) => !scores[number - 1]),
      true,
    );
    await end(entrants, false);
  }

  /** A replica may have died just after it gave out a board that came too late. */
  async function endStrays(code: string, party: Party): Promise<void> {
    for (const entrant of (await tables.read(code)).rows) {
      const number = numberInPlay(entrant);
      if (number !== null && number <= party.revealed) await play.end(entrant, number);
    }
  }

  /** False if no step is due. */
  async function step(
    challenge: StoredChallenge,
    party: Party,
    room: StoredRoom | null,
  ): Promise<boolean> {
    const { code, wordCount } = challenge;
    const dealt = challenge.words.length;
    const company = room && (await companyIn(room, challenge, tables, now()));
    const excused = afterOutage(party, await lastOutage(), now());
    const next = advanced(excused, { company, wordCount, dealt, now: now() });

    if (next !== party) await replace(challenge, next);
    else if (party.phase === 'choosing' && party.wordmaster === null) await words.draw(challenge);
    else if (party.phase === 'ending') {
      await endBoards(code, party);
      if (await replace(challenge, revealed(party))) words.explain(code, party.number);
    } else return false;
    return true;
  }

  async function catchUp(code: string): Promise<void> {
    for (;;) {
      const challenge = await keeper.load(code);
      const party = challenge?.party;
      // The room sees for itself that the party is over.
      if (!party || party.phase === 'over') return alarms.clear(code, roomOf);

      const { roomCode, deadline } = party;
      await alarms.set(code, roomCode, now() + checkUpMs);
      const room = await roomOf(roomCode);
      if (await step(challenge, party, room?.challengeCode === code ? room : null)) continue;
      if (deadline !== null && deadline < now() + checkUpMs)
        await alarms.set(code, roomCode, deadline);
      return endStrays(code, party);
    }
  }

  return {
    begin: (draft, party, room) =>
      inOrder(draft.code, async () => {
        await alarms.set(draft.code, room.code, now() + firstCheckUpMs);
        const challenge = await keeper.open({ ...draft, party });
        await step(challenge, party, room);
        // Being an entrant puts it into the list of a host who only presents.
        await tables.enter(challenge.code, challenge.maker, 'maker');
      }),
    catchUp: (code) => inOrder(code, () => catchUp(code)),
  };
}
