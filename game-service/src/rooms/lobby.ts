import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { NewRoom, RoomEdit } from '@reverse-hangman/shared/contracts/room';
import type { Counters } from '@reverse-hangman/shared/node/counters';
import { hashPassword, matchesPassword } from '@reverse-hangman/shared/node/passwords';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import { drawCode } from '../codes';
import { requireFree, seatsOut } from '../engine/seats';
import { seededRandom, type Random } from '../games/random';
import { storedFormat, type GameStore } from '../store/store';
import { withChoice, type CheckSettings } from './choice';
import type { Edit, RoomKeeper } from './keeper';
import { memberOf, type StoredRoom } from './room';
import * as seating from './seating';
import { isLate, type After, type Starter } from './starter';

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
  start(code: string, host: Player, after?: After, address?: string): Promise<StoredRoom>;
  /** Begins, with the sides swapped, once each team has asked. */
  rematch(code: string, player: Player, after?: After): Promise<StoredRoom>;
}

interface LobbyParts {
  keeper: RoomKeeper;
  starter: Starter;
  checkSettings: CheckSettings;
  store: GameStore;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
  counters: Counters;
  derive: (label: string) => Buffer;
  random: Random;
  now: () => number;
}

function requireHost(room: StoredRoom, player: Player): void {
  if (room.hostId !== player.id) throw new ProblemError('forbidden', 'Only the host can do that.');
}

const hashOf = async (host: Player, password: string | null = null): Promise<string | null> =>
  password === null ? null : hashPassword(password, host.id);

export function createLobby(parts: LobbyParts): Lobby {
  const { keeper, starter, checkSettings, store, counters, derive, random, now } = parts;
  const passwordThrottle = createThrottle(counters, 'wrong passwords', 10, 5 * 60_000);

  const act = (code: string, caller: Player, edit: Edit): Promise<StoredRoom> =>
    keeper.change(code, (room) => edit(seating.seen(room, caller.id)));

  /** A host who is absent gets the role back, so their blocks hold meanwhile. */
  async function requireWelcome(room: StoredRoom, player: Player): Promise<void> {
    for (const hostId of [room.hostId, ...(room.absentHostIds ?? [])])
      if (await parts.isBlocked(hostId, player.id))
        throw new ProblemError('forbidden', 'You cannot join this room.', { reason: 'blocked' });
  }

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
    async create(host, { kind, settings, visibility, password, party }, key) {
      const digest = key === undefined ? undefined : derive(`room ${host.id} ${key}`);
      await requireFree(store, host);
      const unnamed: Omit<StoredRoom, 'code'> = {
        format: storedFormat,
        version: 0,
        kind,
        settings: await checkSettings({ kind, settings, party }, host.id),
        ...(party && { party, listChosenBy: host.id }),
        visibility,
        passwordHash: await hashOf(host, password),
        openedWith: digest?.toString('base64url'),
        hostId: host.id,
        members: [{ player: host, seat: 0, connected: false, awaySince: null }],
        computers: party ? [null] : seating.noComputersIn(kind),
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
        const room = { ...unnamed, code: drawCode('room', lots) };
        const holder = await keeper.open(room);
        if (holder === room || (digest && holder.openedWith === room.openedWith)) return holder;
      }
    },

    async join(code, player, password) {
      const before = await keeper.load(code);
      if (!memberOf(before, player.id)) {
        await requireWelcome(before, player);
        await requireFree(store, player, before.code);
        await requirePassword(before, player, password);
      }
      return keeper.change(code, (room) =>
        seating.seen(orThrow(seating.join(room, player)), player.id),
      );
    },

    edit: (code, host, { visibility, password, hostId, ...choice }) =>
      act(code, host, async (before) => {
        requireHost(before, host);
        if (before.playing) orThrow(seating.whilePlaying());
        const room = orThrow(seating.handOn(before, hostId ?? host.id));
        return {
          ...(await withChoice(room, choice, host.id, checkSettings)),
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

    async start(code, host, after, address = host.id) {
      const asked = await act(code, host, async (room) => {
        requireHost(room, host);
        if (isLate(room, after)) return room;
        if (!room.party && memberOf(room, host.id)?.seat !== null)
          await requireFree(store, host, room.code);
        return room;
      });
      return starter.start(asked.code, { player: host, address }, after);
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
