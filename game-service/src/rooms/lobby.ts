import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { NewRoom, RoomEdit } from '@reverse-hangman/shared/contracts/room';
import { hashPassword, matchesPassword } from '@reverse-hangman/shared/node/passwords';
import type { Counters } from '@reverse-hangman/shared/node/counters';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { roomCodeCharacters, roomCodeLength } from '@reverse-hangman/shared/room-code';
import { requireFree } from '../engine/require-free';
import type { Referee } from '../engine/referee';
import { seatsOut } from '../engine/seats';
import { pick, type Random } from '../games/random';
import { games } from '../games/registry';
import { storedFormat, type GameStore } from '../store/store';
import type { RoomKeeper } from './keeper';
import { isTaken, memberOf, teamsOf, type StoredRoom } from './room';
import * as seating from './seating';

/** What players can do to a room, and who may do it. */
export interface Lobby {
  create(host: Player, request: NewRoom): Promise<StoredRoom>;
  join(code: string, player: Player, password?: string): Promise<StoredRoom>;
  edit(code: string, host: Player, edit: RoomEdit): Promise<StoredRoom>;
  /** A player moves themselves; the host may move anybody. */
  seat(code: string, caller: Player, playerId: string, seat: Seat | null): Promise<StoredRoom>;
  /** A player leaves; the host may remove anybody. */
  remove(code: string, caller: Player, playerId: string): Promise<StoredRoom>;
  start(code: string, host: Player): Promise<StoredRoom>;
  /** Begins, with the sides swapped, once each team has asked. */
  rematch(code: string, player: Player): Promise<StoredRoom>;
}

export interface LobbyParts {
  keeper: RoomKeeper;
  referee: Referee;
  store: GameStore;
  counters: Counters;
  random: Random;
  now: () => number;
}

function requireHost(room: StoredRoom, player: Player): void {
  if (room.hostId !== player.id) throw new ProblemError('forbidden', 'Only the host can do that.');
}

const editedSettings = ({ kind, settings }: StoredRoom, edit: JsonObject): JsonObject =>
  games[kind].editSettings?.(settings, edit) ?? { ...settings, ...edit };

const hashOf = async (password: string | null = null): Promise<string | null> =>
  password === null ? null : hashPassword(password);

export function createLobby({ keeper, referee, store, counters, random, now }: LobbyParts): Lobby {
  const passwordThrottle = createThrottle(counters, 'wrong passwords', 10, 5 * 60_000);
  const newCode = (): string =>
    Array.from({ length: roomCodeLength }, () => pick(Array.from(roomCodeCharacters), random)).join(
      '',
    );

  async function requirePassword(
    { code, passwordHash }: StoredRoom,
    player: Player,
    password?: string,
  ): Promise<void> {
    if (passwordHash === null) return;
    if (!password) throw new ProblemError('forbidden', 'This room has a password.');
    await passwordThrottle.take(`${code} ${player.id}`);
    if (!(await matchesPassword(password, passwordHash)))
      throw new ProblemError('forbidden', 'That is not the password of this room.');
    await passwordThrottle.forget(`${code} ${player.id}`);
  }

  async function begin(asked: StoredRoom): Promise<StoredRoom> {
    const room = orThrow(seating.readyToStart(asked));
    const { kind, settings, code, visibility, passwordHash } = room;
    const venue = {
      roomCode: code,
      ranked: false,
      listed: visibility === 'public' && passwordHash === null,
    };
    const seats = teamsOf(room).filter(isTaken);
    for (const player of seats.flatMap((team) => team.players)) await requireFree(store, player);
    const game = await referee.start({
      kind,
      settings,
      opponent: 'online',
      venue,
      seats,
    });
    return { ...room, gameId: game.id, rematch: [] };
  }

  const rematchIfAgreed = async (room: StoredRoom): Promise<StoredRoom> =>
    seating.isRematchAgreed(room) ? begin(seating.swapSides(room)) : room;

  return {
    async create(host, { kind, settings, visibility, password }) {
      await requireFree(store, host);
      const unnamed: Omit<StoredRoom, 'code'> = {
        format: storedFormat,
        version: 0,
        kind,
        settings: await referee.checkSettings(kind, settings),
        visibility,
        passwordHash: await hashOf(password),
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
      for (;;) {
        const room = { ...unnamed, code: newCode() };
        if (await keeper.open(room)) return room;
      }
    },

    async join(code, player, password) {
      const before = await keeper.load(code);
      if (!memberOf(before, player.id)) {
        await requireFree(store, player, before.code);
        await requirePassword(before, player, password);
      }
      return keeper.change(code, (room) => orThrow(seating.join(room, player)));
    },

    edit: (code, host, { kind, settings, visibility, password, computers }) =>
      keeper.change(code, async (before) => {
        requireHost(before, host);
        if (before.playing) orThrow(seating.whilePlaying());
        const isOtherGame = kind !== undefined && kind !== before.kind;
        const room = isOtherGame ? seating.seatForGame(before, kind) : before;
        const asked = isOtherGame ? (settings ?? {}) : settings && editedSettings(room, settings);
        return {
          ...orThrow(seating.seatComputers(room, computers ?? room.computers)),
          settings: asked ? await referee.checkSettings(room.kind, asked) : room.settings,
          visibility: visibility ?? room.visibility,
          passwordHash: password === undefined ? room.passwordHash : await hashOf(password),
          rematch: [],
        };
      }),

    seat: (code, caller, playerId, seat) =>
      keeper.change(code, (room) => {
        if (playerId !== caller.id) requireHost(room, caller);
        return orThrow(seating.takeSeat(room, playerId, seat));
      }),

    remove: (code, caller, playerId) =>
      keeper.change(code, async (room) => {
        if (playerId !== caller.id) requireHost(room, caller);
        const game = room.gameId === null ? null : await store.load(room.gameId);
        const part = playerId === caller.id ? seating.leave : seating.remove;
        const left = orThrow(part(room, playerId, game ? seatsOut(game) : []));
        // The others may have waited for this player alone. If they cannot begin, asking again says why.
        return rematchIfAgreed(left).catch(() => ({ ...left, rematch: [] }));
      }),

    start: (code, host) =>
      keeper.change(code, (room) => {
        requireHost(room, host);
        return begin(room);
      }),

    rematch: (code, player) =>
      keeper.change(code, async (room) => {
        const asked = orThrow(seating.askForRematch(room, player.id));
        const last = room.gameId === null ? null : await store.load(room.gameId);
        if (last && last.kind !== room.kind)
          throw new ProblemError('wrong-phase', 'The host has chosen another game.');
        return rematchIfAgreed(asked);
      }),
  };
}
