import { setTimeout as sleep } from 'node:timers/promises';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import type { Channel, Presence } from '../live/hub';
import type { AwakeSince } from '../live/uptime';
import { oneAtATime } from '../one-at-a-time';
import type { Store } from '../store/store';
import { withItsGame } from './its-game';
import { isRematchDue } from './line-up';
import { isFindable, type StoredRoom } from './room';
import { afterOutage, tidy } from './tidy';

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
  /** The same, but null if there is no such room. */
  changeIfOpen(code: string, edit: Edit): Promise<StoredRoom | null>;
  /** Takes note of who has come or gone, and of a game that has ended. Null if it has closed. */
  refresh(code: string): Promise<StoredRoom | null>;
  /** The same, but it never fails: while the store is away, it is left to `refreshDue`. */
  refreshSoon(code: string): Promise<void>;
  /** Gives the rooms that were due, as they now are. */
  refreshDue(): Promise<StoredRoom[]>;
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

/** Outlasts the storing of a game, so only the hold of one that has failed runs out. */
const holdMs = 5000;
const lookAgainMs = 25;

const isHeld = ({ starting }: StoredRoom, now: number): boolean =>
  starting !== undefined && Math.abs(now - starting.since) < holdMs;

/** As after a clock that was wrong has been set right. */
const isFromFuture = ({ tidiedAt }: StoredRoom, now: number): boolean => tidiedAt > now + 60_000;

/** What tidying can change, but for its own times. */
const gistOf = ({ playing, gameId, hostId, members }: StoredRoom): string =>
  JSON.stringify([playing, gameId, hostId, members]);

export function createRoomKeeper(parts: KeeperParts): RoomKeeper {
  const { store, events, presence, awakeSince, now, onListChanged } = parts;
  const inOrder = oneAtATime();
  const putOff = new Set<string>();

  async function excused(room: StoredRoom): Promise<StoredRoom> {
    const awake = await awakeSince();
    if (isFromFuture(room, now())) return afterOutage({ ...room, editedAt: now() }, now());
    return room.tidiedAt < awake ? afterOutage(room, awake) : room;
  }

  async function tidied(stored: StoredRoom): Promise<StoredRoom | null> {
    const followed = await withItsGame(store.games, await excused(stored));
    const present = await presence.at(stored.code);
    const room = tidy(followed, { now: now(), present, playing: followed.playing });
    return room && isRematchDue(room, now()) ? { ...room, wakeAt: now() } : room;
  }

  function announce(before: StoredRoom, after: StoredRoom | null): void {
    events.publish(before.code, after);
    if (isFindable(before) || (after && isFindable(after))) onListChanged();
  }

  /** It is emptied first, by compare-and-set, so that it does not close on somebody who just joined. */
  async function close(room: StoredRoom): Promise<boolean> {
    const emptied = { ...room, members: [], gameId: null, starting: undefined, wakeAt: now() };
    if (!(await store.rooms.save(emptied))) return false;
    await store.rooms.remove(room.code);
    return true;
  }

  async function update(code: string, edit?: Edit): Promise<StoredRoom | null> {
    const stored = await store.rooms.load(code);
    if (!stored) return null;

    const next = { ...stored, version: stored.version + 1 };
    const current = await tidied(next);
    if (current && isHeld(current, now())) return sleep(lookAgainMs).then(() => update(code, edit));
    const isDue = stored.wakeAt <= now() || isFromFuture(stored, now());
    if (current && !edit && !isDue && gistOf(stored) === gistOf(current)) return stored;

    const edited = current && edit ? { ...(await edit(current)), editedAt: now() } : current;
    const room = edited && edit ? await tidied(edited) : edited;
    if (await (room ? store.rooms.save(room) : close(next))) {
      announce(stored, room);
      return room ?? edited;
    }
    return update(code, edit);
  }

  async function change(typed: string, edit?: Edit): Promise<StoredRoom> {
    const code = normaliseRoomCode(typed);
    const room = await inOrder(code, () => update(code, edit));
    if (!room) throw noSuchRoom();
    return room;
  }

  async function open(room: StoredRoom): Promise<StoredRoom> {
    if (!(await store.rooms.save(room))) return (await store.rooms.load(room.code)) ?? open(room);
    announce(room, room);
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
    open,
    current: (code) => change(code),
    change,
    changeIfOpen: (code, edit) => inOrder(code, () => update(code, edit)),
    refresh,
    refreshSoon,
    async refreshDue() {
      await awakeSince();
      const due = await store.rooms.due(now());
      const [rooms] = await Promise.all([
        Promise.all(due.map(refresh)),
        ...Array.from(putOff).map(refreshSoon),
      ]);
      return rooms.filter((room) => room !== null);
    },
  };
}
