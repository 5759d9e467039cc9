import { isDeepStrictEqual } from 'node:util';
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Team } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { NewRoom, RoomEdit } from '@reverse-hangman/shared/contracts/room';
import type { Counters } from '@reverse-hangman/shared/node/counters';
import { hashPassword, matchesPassword } from '@reverse-hangman/shared/node/passwords';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { roomCodeCharacters, roomCodeLength } from '@reverse-hangman/shared/room-code';
import type { Engine } from '../engine/engine';
import type { Table } from '../engine/new-game';
import { requireFree, seatsOut } from '../engine/seats';
import { pick, seededRandom, type Random } from '../games/random';
import { games } from '../games/registry';
import { oneAtATime } from '../one-at-a-time';
import { storedFormat, type GameStore } from '../store/store';
import type { Edit, RoomKeeper } from './keeper';
import { memberOf, type StoredRoom } from './room';
import { isRematchDue, lineUp, rematchLineUp } from './seating';
import * as seating from './seating';

/** The seats of the game that a room is to begin, or null if it is to begin none. It may throw. */
type Plan = (room: StoredRoom) => Team[] | null;

/** Begins the games of rooms. Each call gives the room as it is afterwards. */
interface Starter {
  start(code: string, plan: Plan): Promise<StoredRoom>;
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

export function createStarter(keeper: RoomKeeper, engine: Engine, now: () => number): Starter {
  const inOrder = oneAtATime();

  /**
   * Making a game takes time, in which players come and go. So it is stored only if the room would
   * still begin the same one, and the room is held from that check until it follows the game.
   */
  async function attempt(code: string, plan: Plan): Promise<StoredRoom> {
    const room = await keeper.current(code);
    const table = tableFor(room, plan);
    if (!table) return room;
    try {
      await engine.start(table, async (gameId) => {
        await keeper.change(code, (latest) => {
          if (!isDeepStrictEqual(tableFor(latest, plan), table)) throw overtaken;
          return { ...latest, starting: { gameId, since: now() } };
        });
      });
    } catch (error) {
      if (error === overtaken) return attempt(code, plan);
      throw error;
    }
    return keeper.current(code);
  }

  const start: Starter['start'] = (code, plan) => inOrder(code, () => attempt(code, plan));
  const rematch: Plan = (room) => (isRematchDue(room, now()) ? rematchLineUp(room) : null);

  return {
    start,
    async rematchIfDue(room) {
      if (!isRematchDue(room, now())) return room;
      try {
        return await start(room.code, rematch);
      } catch (error) {
        await keeper.change(room.code, (latest) => ({ ...latest, rematch: [] }));
        throw error;
      }
    },
  };
}

/** The room's game as the caller last saw it. Undefined if they do not say. */
type After = string | null | undefined;

/** What players can do to a room, and who may do it. */
interface Lobby {
  /** A key that the host has used gives the same room, for as long as that is open. */
  create(host: Player, request: NewRoom, key?: string): Promise<StoredRoom>;
  join(code: string, player: Player, password?: string): Promise<StoredRoom>;
  edit(code: string, host: Player, edit: RoomEdit): Promise<StoredRoom>;
  /** A player moves themselves; the host may move anybody. */
  seat(code: string, caller: Player, playerId: string, seat: Seat | null): Promise<StoredRoom>;
  /** A player leaves; the host may remove anybody. */
  remove(code: string, caller: Player, playerId: string): Promise<StoredRoom>;
  shuffle(code: string, host: Player): Promise<StoredRoom>;
  start(code: string, host: Player, after?: After): Promise<StoredRoom>;
  /** Begins, with the sides swapped, once each team has asked. */
  rematch(code: string, player: Player, after?: After): Promise<StoredRoom>;
}

interface LobbyParts {
  keeper: RoomKeeper;
  starter: Starter;
  engine: Engine;
  store: GameStore;
  counters: Counters;
  derive: (label: string) => Buffer;
  random: Random;
  now: () => number;
}

function requireHost(room: StoredRoom, player: Player): void {
  if (room.hostId !== player.id) throw new ProblemError('forbidden', 'Only the host can do that.');
}

const editedSettings = ({ kind, settings }: StoredRoom, edit: JsonObject): JsonObject =>
  games[kind].editSettings?.(settings, edit) ?? { ...settings, ...edit };

const hashOf = async (host: Player, password: string | null = null): Promise<string | null> =>
  password === null ? null : hashPassword(password, host.id);

const isLate = ({ gameId }: StoredRoom, after: After): boolean =>
  after !== undefined && after !== gameId;

const drawCode = (random: Random): string =>
  Array.from({ length: roomCodeLength }, () => pick(Array.from(roomCodeCharacters), random)).join(
    '',
  );

export function createLobby(parts: LobbyParts): Lobby {
  const { keeper, starter, engine, store, counters, derive, random, now } = parts;
  const passwordThrottle = createThrottle(counters, 'wrong passwords', 10, 5 * 60_000);

  const act = (code: string, caller: Player, edit: Edit): Promise<StoredRoom> =>
    keeper.change(code, (room) => edit(seating.seen(room, caller.id)));

  async function requirePassword(
    { code, passwordHash }: StoredRoom,
    player: Player,
    password?: string,
  ): Promise<void> {
    if (passwordHash === null) return;
    if (!password) throw new ProblemError('forbidden', 'This room has a password.');
    await passwordThrottle.take(`${code} ${player.id}`);
    if (!(await matchesPassword(password, passwordHash, player.id)))
      throw new ProblemError('forbidden', 'That is not the password of this room.');
    await passwordThrottle.forget(`${code} ${player.id}`);
  }

  return {
    async create(host, { kind, settings, visibility, password }, key) {
      const digest = key === undefined ? undefined : derive(`room ${host.id} ${key}`);
      await requireFree(store, host);
      const unnamed: Omit<StoredRoom, 'code'> = {
        format: storedFormat,
        version: 0,
        kind,
        settings: await engine.checkSettings(kind, settings, host.id),
        visibility,
        passwordHash: await hashOf(host, password),
        openedWith: digest?.toString('base64url'),
        hostId: host.id,
        members: [{ player: host, seat: 0, connected: false, awaySince: null }],
        computers: seating.noComputersIn(kind),
        removedIds: [],
        gameId: null,
        playing: false,
        rematch: [],
        usedAt: now(),
        editedAt: now(),
        tidiedAt: now(),
        wakeAt: now() + 60_000,
      };
      // A retry draws the same codes, on any replica, and so meets the room that it has opened.
      const lots = digest ? seededRandom(digest.readInt32BE()) : random;
      for (;;) {
        const room = { ...unnamed, code: drawCode(lots) };
        const holder = await keeper.open(room);
        if (holder === room || (digest && holder.openedWith === room.openedWith)) return holder;
      }
    },

    async join(code, player, password) {
      const before = await keeper.load(code);
      if (!memberOf(before, player.id)) {
        await requireFree(store, player, before.code);
        await requirePassword(before, player, password);
      }
      return keeper.change(code, (room) =>
        seating.seen(orThrow(seating.join(room, player)), player.id),
      );
    },

    edit: (code, host, { kind, settings, visibility, password, computers, hostId }) =>
      act(code, host, async (before) => {
        requireHost(before, host);
        if (before.playing) orThrow(seating.whilePlaying());
        const isOtherGame = kind !== undefined && kind !== before.kind;
        const hosted = orThrow(seating.handOn(before, hostId ?? host.id));
        const room = isOtherGame ? seating.seatForGame(hosted, kind) : hosted;
        const asked = isOtherGame ? (settings ?? {}) : settings && editedSettings(room, settings);
        const seated = orThrow(seating.seatComputers(room, computers ?? room.computers));
        return {
          ...(isOtherGame ? seating.fillSeats(seated) : seated),
          settings: asked ? await engine.checkSettings(room.kind, asked, host.id) : room.settings,
          visibility: visibility ?? room.visibility,
          passwordHash: password === undefined ? room.passwordHash : await hashOf(host, password),
          rematch: [],
        };
      }),

    seat: (code, caller, playerId, seat) =>
      act(code, caller, (room) => {
        if (playerId === caller.id) return orThrow(seating.takeSeat(room, playerId, seat));
        requireHost(room, caller);
        return orThrow(seating.giveSeat(room, playerId, seat));
      }),

    async remove(code, caller, playerId) {
      const left = await act(code, caller, async (room) => {
        if (playerId !== caller.id) requireHost(room, caller);
        const game = room.gameId === null ? null : await store.load(room.gameId);
        const part = playerId === caller.id ? seating.leave : seating.remove;
        return orThrow(part(room, playerId, game ? seatsOut(game) : []));
      });
      // The others may have waited for this player alone.
      return starter.rematchIfDue(left).catch(() => ({ ...left, rematch: [] }));
    },

    shuffle: (code, host) =>
      act(code, host, (room) => {
        requireHost(room, host);
        return orThrow(seating.shuffle(room, random));
      }),

    async start(code, host, after) {
      const asked = await act(code, host, async (room) => {
        requireHost(room, host);
        if (isLate(room, after)) return room;
        if (memberOf(room, host.id)?.seat !== null) await requireFree(store, host, room.code);
        return room;
      });
      return starter.start(asked.code, (room) =>
        isLate(room, after) ? null : orThrow(lineUp(room)),
      );
    },

    async rematch(code, player, after) {
      const asked = await act(code, player, async (room) => {
        if (isLate(room, after) && memberOf(room, player.id)) return room;
        const wished = orThrow(seating.askForRematch(room, player.id));
        const last = room.gameId === null ? null : await store.load(room.gameId);
        if (last && last.kind !== room.kind)
          throw new ProblemError('wrong-phase', 'The host has chosen another game.');
        await requireFree(store, player);
        return wished;
      });
      return starter.rematchIfDue(asked);
    },
  };
}
