import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import { resultOf } from '../engine/status';
import type { Channel, Presence } from '../live/hub';
import type { AwakeSince } from '../live/uptime';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import { roomCodeOf, type GameStore, type StoredGame } from '../store/store';
import { isRematchDue } from './seating';
import { absenceOf, memberOf, type Member, type StoredRoom } from './room';
import { afterOutage, tidy } from './tidy';

/** Who had a seat and was left out waits for the next game. */
function seatedAt(member: Member, seat: Seat | null): Member {
  const { player, connected, awaySince } = member;
  const plain = { player, seat, connected, awaySince };
  if (seat !== null) return plain;
  return member.seat === null
    ? { ...plain, waitsFor: member.waitsFor }
    : { ...plain, waitsFor: 'next-game', leftOut: absenceOf(member) ?? 'away' };
}

/** The room seated as its game is. All of the game's players belong to it. */
function adopt(room: StoredRoom, game: StoredGame): StoredRoom {
  const seated = game.seats.flatMap((team, seat) =>
    team.players.map((player) => ({ player, seat })),
  );
  const seatOf = (id: string): number | null =>
    seated.find(({ player }) => player.id === id)?.seat ?? null;
  const missing = seated.filter(({ player }) => !memberOf(room, player.id));
  return {
    ...room,
    members: [
      ...room.members.map((member) => seatedAt(member, seatOf(member.player.id))),
      ...missing.map((member) => ({ ...member, connected: false, awaySince: null })),
    ],
    computers: room.computers.map((_level, seat) => game.seats[seat]?.computer ?? null),
    removedIds: room.removedIds.filter((id) => seatOf(id) === null),
    gameId: game.id,
    starting: undefined,
    playing: resultOf(game) === null,
    rematch: [],
  };
}

/**
 * A room follows the games in the store: whether its own goes on, whether its next has been stored,
 * and who plays elsewhere. So it needs no word from whoever started the game, who may have died.
 */
async function withItsGame(games: GameStore, room: StoredRoom): Promise<StoredRoom> {
  const known = room.gameId === null ? null : await games.load(room.gameId);
  if (known && resultOf(known) === null) return { ...room, playing: true };

  const played = await Promise.all(room.members.map(({ player }) => games.onlineGameOf(player.id)));
  const isOwn = (game: StoredGame | null): boolean =>
    game !== null && roomCodeOf(game) === room.code;
  const members = room.members.map((member, index): Member => {
    const game = played[index] ?? null;
    return { ...member, busy: game && !isOwn(game) ? true : undefined };
  });
  const between = { ...room, members, playing: false };
  const next = played.find(isOwn) ?? (room.starting && (await games.load(room.starting.gameId)));
  return next && next.id !== room.gameId ? adopt(between, next) : between;
}

/** It is made again if another replica changes the room first. */
export type Edit = (room: StoredRoom) => StoredRoom | Promise<StoredRoom>;

/** Makes each change to a room in turn: tidies, edits, stores, and then publishes. */
export interface RoomKeeper {
  /** Throws `not-found`. The code is taken as people type it. */
  load(code: string): Promise<StoredRoom>;
  /** The same, but refreshed first. */
  current(code: string): Promise<StoredRoom>;
  /** Gives the room that has the code: this very one, unless the code is taken. */
  open(room: StoredRoom): Promise<StoredRoom>;
  /** Gives the room as it was left, even if that closed it. */
  change(code: string, edit: Edit): Promise<StoredRoom>;
  /** Takes note of who has come or gone, and of a game that has ended. Null if it has closed. */
  refresh(code: string, edit?: Edit): Promise<StoredRoom | null>;
  /** The same, but it never fails: while the store is away, it is left to `refreshDue`. */
  refreshSoon(code: string): Promise<void>;
  /** `refreshSoon` for every room, a few at a time, so that nobody's move waits for it. */
  refreshAll(): Promise<void>;
  /** Gives the rooms that were due, as they now are. */
  refreshDue(): Promise<StoredRoom[]>;
}

interface KeeperParts {
  rooms: Collection<StoredRoom>;
  games: GameStore;
  /** Gets each room under its code, and null when it closes. */
  events: Channel<StoredRoom | null>;
  presence: Presence;
  awakeSince: AwakeSince;
  now: () => number;
  /** For a new room, both are the same. It must not fail. */
  onChanged: (before: StoredRoom, after: StoredRoom | null) => Promise<void>;
}

const noSuchRoom = (): ProblemError =>
  new ProblemError('not-found', 'There is no room with this code. It may have closed.');

/** Outlasts the storing of a game, so only the hold of one that has failed runs out. */
const holdMs = 5000;
const lookAgainMs = 25;
const roomsAtOnce = 25;

const isHeld = ({ starting }: StoredRoom, now: number): boolean =>
  starting !== undefined && Math.abs(now - starting.since) < holdMs;

/** As after a clock that was wrong has been set right. */
const isFromFuture = ({ tidiedAt }: StoredRoom, now: number): boolean => tidiedAt > now + 60_000;

/** What tidying can change, but for its own times. */
const gistOf = ({ playing, gameId, hostId, members }: StoredRoom): string =>
  JSON.stringify([playing, gameId, hostId, members]);

export function createRoomKeeper(parts: KeeperParts): RoomKeeper {
  const { rooms, games, events, presence, awakeSince, now, onChanged } = parts;
  const inOrder = oneAtATime();
  const putOff = new Set<string>();

  async function excused(room: StoredRoom): Promise<StoredRoom> {
    const awake = await awakeSince();
    if (isFromFuture(room, now())) return afterOutage({ ...room, editedAt: now() }, now());
    return room.tidiedAt < awake ? afterOutage(room, awake) : room;
  }

  async function tidied(stored: StoredRoom): Promise<StoredRoom | null> {
    const followed = await withItsGame(games, await excused(stored));
    const present = await presence.at(stored.code);
    const room = tidy(followed, { now: now(), present, playing: followed.playing });
    return room && isRematchDue(room, now()) ? { ...room, wakeAt: now() } : room;
  }

  function announce(before: StoredRoom, after: StoredRoom | null): Promise<void> {
    events.publish(before.code, after);
    return onChanged(before, after);
  }

  async function update(code: string, edit?: Edit): Promise<StoredRoom | null> {
    const stored = await rooms.load(code);
    if (!stored) return null;

    const next = { ...stored, version: stored.version + 1 };
    const current = await tidied(next);
    if (current && isHeld(current, now())) return sleep(lookAgainMs).then(() => update(code, edit));
    const isDue = stored.wakeAt <= now() || isFromFuture(stored, now());
    if (current && !edit && !isDue && gistOf(stored) === gistOf(current)) return stored;

    const edited = current && edit ? { ...(await edit(current)), editedAt: now() } : current;
    const room = edited && edit ? await tidied(edited) : edited;
    if (await (room ? rooms.save(room) : rooms.remove(stored))) {
      await announce(stored, room);
      return room ?? edited;
    }
    return update(code, edit);
  }

  const refresh: RoomKeeper['refresh'] = (code, edit) => inOrder(code, () => update(code, edit));

  async function change(typed: string, edit?: Edit): Promise<StoredRoom> {
    const room = await refresh(normaliseRoomCode(typed), edit);
    if (!room) throw noSuchRoom();
    return room;
  }

  async function open(room: StoredRoom): Promise<StoredRoom> {
    if (!(await rooms.save(room))) return (await rooms.load(room.code)) ?? open(room);
    await announce(room, room);
    return room;
  }

  async function refreshSoon(code: string): Promise<void> {
    putOff.delete(code);
    await refresh(code).catch(() => putOff.add(code));
  }

  return {
    async load(code) {
      const room = await rooms.load(normaliseRoomCode(code));
      if (!room) throw noSuchRoom();
      return room;
    },
    open,
    current: (code) => change(code),
    change,
    refresh,
    refreshSoon,
    async refreshAll() {
      const codes = await rooms.ids();
      while (codes.length > 0) {
        await Promise.all(codes.splice(0, roomsAtOnce).map(refreshSoon));
        await nextTurn();
      }
    },
    async refreshDue() {
      await awakeSince();
      const due = await rooms.due(now());
      const [refreshed] = await Promise.all([
        Promise.all(due.map((code) => refresh(code))),
        ...Array.from(putOff).map(refreshSoon),
      ]);
      return refreshed.filter((room) => room !== null);
    },
  };
}
