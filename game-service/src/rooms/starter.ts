// Begins a room's games and parties.
import { isDeepStrictEqual } from 'node:util';
import type { Team } from '@reverse-hangman/shared/contracts/game';
import type { PartyTerms } from '@reverse-hangman/shared/contracts/party';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { orThrow } from '@reverse-hangman/shared/result';
import type { Engine } from '../engine/engine';
import type { Table } from '../engine/new-game';
import { oneAtATime } from '../one-at-a-time';
import type { RoomKeeper } from './keeper';
import type { StoredRoom } from './room';
import { isRematchDue, lineUp, readyForParty, rematchLineUp } from './line-up';

/** The room's game or party as the caller last saw it. Undefined if they do not say. */
export type After = string | null | undefined;

export const isLate = ({ gameId, challengeCode }: StoredRoom, after: After): boolean =>
  after !== undefined && after !== (challengeCode ?? gameId);

export interface Host {
  player: Player;
  address: string;
}

/** Draws a party's words. Nothing is stored before `begin`. */
export type PrepareParty = (
  room: StoredRoom,
  terms: PartyTerms,
  host: Host,
) => Promise<{ code: string; begin: (latest: StoredRoom) => Promise<void> }>;

/** The seats of the game that a room is to begin, or null if it is to begin none. It may throw. */
type Plan = (room: StoredRoom) => Team[] | null;

/** Each call gives the room as it is afterwards. */
export interface Starter {
  start(code: string, host: Host, after: After): Promise<StoredRoom>;
  /** If the game cannot be made, the wishes for it are dropped: asking again says why. */
  rematchIfDue(room: StoredRoom): Promise<StoredRoom>;
}

const overtaken = new Error('The room changed while its game was being made.');

function tableFor(room: StoredRoom, plan: Plan): Table | null {
  const { kind, settings, code, visibility, passwordHash } = room;
  const listed = visibility === 'public' && passwordHash === null;
  const origin = { type: 'room', id: code };
  const seats = plan(room);
  return seats && { kind, settings, opponent: 'online', origin, listed, seats };
}

const partyIn = ({ kind, settings, party, challengeCode }: StoredRoom): unknown => ({
  kind,
  settings,
  party,
  challengeCode,
});

interface StarterParts {
  keeper: RoomKeeper;
  engine: Engine;
  prepareParty: PrepareParty;
  now: () => number;
}

export function createStarter({ keeper, engine, prepareParty, now }: StarterParts): Starter {
  const inOrder = oneAtATime();

  /**
   * Making a game takes time, in which players come and go. So it is stored only if the room would
   * still begin the same one, and the room is held from that check until it follows the game.
   */
  async function beginGame(room: StoredRoom, plan: Plan): Promise<void> {
    const table = tableFor(room, plan);
    if (!table) return;
    await engine.start(table, async (gameId) => {
      await keeper.change(room.code, (latest) => {
        if (latest.party || !isDeepStrictEqual(tableFor(latest, plan), table)) throw overtaken;
        return { ...latest, starting: { gameId, since: now() } };
      });
    });
  }

  /** The same for a party, except that it takes whoever is there by then. */
  async function beginParty(room: StoredRoom, terms: PartyTerms, host: Host): Promise<void> {
    orThrow(readyForParty(room));
    const { code, begin } = await prepareParty(room, terms, host);
    const held = await keeper.change(room.code, (latest) => {
      if (!isDeepStrictEqual(partyIn(latest), partyIn(room))) throw overtaken;
      orThrow(readyForParty(latest));
      return { ...latest, starting: { gameId: code, since: now() } };
    });
    await begin(held);
  }

  const attempt = (code: string, begin: (room: StoredRoom) => Promise<void>): Promise<StoredRoom> =>
    inOrder(code, async () => {
      for (;;) {
        try {
          await begin(await keeper.current(code));
          return await keeper.current(code);
        } catch (error) {
          if (error !== overtaken) throw error;
        }
      }
    });

  const rematch: Plan = (room) => (isRematchDue(room, now()) ? rematchLineUp(room) : null);

  return {
    start: (code, host, after) =>
      attempt(code, async (room) => {
        if (!room.party)
          await beginGame(room, (one) => (isLate(one, after) ? null : orThrow(lineUp(one))));
        else if (!room.playing && !isLate(room, after)) await beginParty(room, room.party, host);
      }),

    async rematchIfDue(room) {
      if (!isRematchDue(room, now())) return room;
      try {
        return await attempt(room.code, (latest) => beginGame(latest, rematch));
      } catch (error) {
        await keeper.change(room.code, (latest) => ({ ...latest, rematch: [] }));
        throw error;
      }
    },
  };
}
