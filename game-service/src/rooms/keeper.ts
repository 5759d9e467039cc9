import { isDeepStrictEqual } from 'node:util';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import type { Channel } from '../live/channel';
import type { Presence } from '../live/presence';
import type { AwakeSince } from '../live/uptime';
import { oneAtATime } from '../one-at-a-time';
import type { Store } from '../store/store';
import { withItsGame } from './its-game';
import { isFindable, type StoredRoom } from './room';
import { afterOutage, tidy } from './tidy';

/** It is made again if another replica changes the room first, unless it has started a game. */
type Edit = (room: StoredRoom) => StoredRoom | Promise<StoredRoom>;

/** Makes each change to a room in turn: tidies, edits, stores, and then publishes. */
export interface RoomKeeper {
  /** Throws `not-found`. The code is taken as people type it. */
  load(code: string): Promise<StoredRoom>;
  /** The same, but refreshed first. */
  current(code: string): Promise<StoredRoom>;
  /** False if its code is taken. */
  open(room: StoredRoom): Promise<boolean>;
  /** Gives the room as it was left, even if that closed it. */
  change(code: string, edit: Edit): Promise<StoredRoom>;
  /** Takes note of who has come or gone, and of a game that has ended. Null if it has closed. */
  refresh(code: string): Promise<StoredRoom | null>;
  /** The same, but it never fails: while the store is away, it is left to `refreshDue`. */
  refreshSoon(code: string): Promise<void>;
  refreshDue(): Promise<void>;
}

export interface KeeperParts {
  store: Store;
  /** Gets each room under its code, and null when it closes. */
  events: Channel<StoredRoom | null>;
  presence: Presence;
  awakeSince: AwakeSince;
  now: () => number;
  onListChanged: () => void;
}

const noSuchRoom = (): ProblemError =>
  new ProblemError('not-found', 'There is no room with this code. It may have closed.');

const isUnchanged = (before: StoredRoom, after: StoredRoom): boolean =>
  before.playing === after.playing &&
  before.gameId === after.gameId &&
  isDeepStrictEqual(before.members, after.members);

export function createRoomKeeper(parts: KeeperParts): RoomKeeper {
  const { store, events, presence, awakeSince, now, onListChanged } = parts;
  const inOrder = oneAtATime();
  const putOff = new Set<string>();

  async function tidied(stored: StoredRoom, startedId?: string): Promise<StoredRoom | null> {
    const awake = await awakeSince();
    const excused = stored.tidiedAt < awake ? afterOutage(stored, awake) : stored;
    const room = await withItsGame(store.games, excused, startedId);
    return tidy(room, { now: now(), present: await presence.at(room.code), playing: room.playing });
  }

  function announce(before: StoredRoom, after: StoredRoom | null): void {
    events.publish(before.code, after);
    if (isFindable(before) || (after && isFindable(after))) onListChanged();
  }

  /** It is emptied first, by compare-and-set, so that it does not close on somebody who just joined. */
  async function close(room: StoredRoom): Promise<boolean> {
    const emptied = { ...room, members: [], gameId: null, wakeAt: now() };
    if (!(await store.rooms.save(emptied))) return false;
    await store.rooms.remove(room.code);
    return true;
  }

  async function update(code: string, edit?: Edit, startedId?: string): Promise<StoredRoom | null> {
    const stored = await store.rooms.load(code);
    if (!stored) return null;

    const next = { ...stored, version: stored.version + 1 };
    const current = await tidied(next, startedId);
    if (current && !edit && stored.wakeAt > now() && isUnchanged(stored, current)) return stored;

    const edited = current && edit ? { ...(await edit(current)), editedAt: now() } : current;
    const room = edited && edit ? await tidied(edited) : edited;
    if (await (room ? store.rooms.save(room) : close(next))) {
      announce(stored, room);
      return room ?? edited;
    }
    const newGameId = edited?.gameId === current?.gameId ? null : edited?.gameId;
    return newGameId ? update(code, undefined, newGameId) : update(code, edit, startedId);
  }

  async function change(typed: string, edit?: Edit): Promise<StoredRoom> {
    const code = normaliseRoomCode(typed);
    const room = await inOrder(code, () => update(code, edit));
    if (!room) throw noSuchRoom();
    return room;
  }

  const refresh = (code: string): Promise<StoredRoom | null> => inOrder(code, () => update(code));

  async function refreshSoon(code: string): Promise<void> {
    putOff.delete(code);
    await refresh(code).catch(() => putOff.add(code));
  }

  return {
    async load(code) {
      const room = await store.rooms.load(normaliseRoomCode(code));
      if (!room?.members.length) throw noSuchRoom();
      return room;
    },
    async open(room) {
      const opened = await store.rooms.save(room);
      if (opened) announce(room, room);
      return opened;
    },
    current: (code) => change(code),
    change,
    refresh,
    refreshSoon,
    async refreshDue() {
      await awakeSince();
      const due = await store.rooms.due(now());
      await Promise.all([...due.map(refresh), ...Array.from(putOff).map(refreshSoon)]);
    },
  };
}
