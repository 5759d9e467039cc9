import { isDeepStrictEqual } from 'node:util';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import { resultOf } from '../engine/advance';
import type { Channel } from '../live/channel';
import type { Presence } from '../live/presence';
import { oneAtATime } from '../one-at-a-time';
import type { Store } from '../store/store';
import { isFindable, type StoredRoom } from './room';
import { afterRestart, tidy } from './tidy';

type Edit = (room: StoredRoom) => StoredRoom | Promise<StoredRoom>;

/** Makes each change to a room in turn: tidies, edits, stores, and then publishes. */
export interface RoomKeeper {
  /** Throws `not-found`. The code is taken as people type it. */
  load(code: string): Promise<StoredRoom>;
  /** False if its code is taken. */
  open(room: StoredRoom): Promise<boolean>;
  /** Gives the room as it was left, even if that closed it. */
  change(code: string, edit: Edit): Promise<StoredRoom>;
  /** Takes note of who has come or gone, and of a game that has ended. */
  refresh(code: string): Promise<void>;
  refreshDue(): Promise<void>;
  /** To be called first, when the server starts. */
  resume(): Promise<void>;
}

export interface KeeperParts {
  store: Store;
  /** Gets each room under its code, and null when it closes. */
  events: Channel<StoredRoom | null>;
  presence: Presence;
  now: () => number;
  onListChanged: () => void;
}

const noSuchRoom = (): ProblemError =>
  new ProblemError('not-found', 'There is no room with this code. It may have closed.');

const isUnchanged = (before: StoredRoom, after: StoredRoom): boolean =>
  before.playing === after.playing && isDeepStrictEqual(before.members, after.members);

export function createRoomKeeper({
  store,
  events,
  presence,
  now,
  onListChanged,
}: KeeperParts): RoomKeeper {
  const inOrder = oneAtATime();

  async function tidied(room: StoredRoom): Promise<StoredRoom | null> {
    const game = room.gameId === null ? null : await store.games.load(room.gameId);
    const playing = game !== null && resultOf(game) === null;
    return tidy(room, { now: now(), present: await presence.at(room.code), playing });
  }

  function announce(before: StoredRoom, after: StoredRoom | null): void {
    events.publish(before.code, after);
    if (isFindable(before) || (after && isFindable(after))) onListChanged();
  }

  async function update(code: string, edit?: Edit): Promise<StoredRoom | null> {
    const stored = await store.rooms.load(code);
    if (!stored) return null;

    const current = await tidied({ ...stored, version: stored.version + 1 });
    if (current && !edit && stored.wakeAt > now() && isUnchanged(stored, current)) return stored;

    const edited = current && edit ? { ...(await edit(current)), editedAt: now() } : current;
    const room = edited && (await tidied(edited));
    if (!room) await store.rooms.remove(code);
    else if (!(await store.rooms.save(room))) return update(code, edit);

    announce(stored, room);
    return room ?? edited;
  }

  async function excuseAbsences(code: string): Promise<void> {
    const room = await store.rooms.load(code);
    if (room)
      await store.rooms.save({
        ...afterRestart(room, now()),
        version: room.version + 1,
        wakeAt: now(),
      });
  }

  async function refresh(code: string): Promise<void> {
    await inOrder(code, () => update(code));
  }

  return {
    async load(code) {
      const room = await store.rooms.load(normaliseRoomCode(code));
      if (!room) throw noSuchRoom();
      return room;
    },
    async open(room) {
      const opened = await store.rooms.save(room);
      if (opened) announce(room, room);
      return opened;
    },
    async change(typed, edit) {
      const code = normaliseRoomCode(typed);
      const room = await inOrder(code, () => update(code, edit));
      if (!room) throw noSuchRoom();
      return room;
    },
    refresh,
    async refreshDue() {
      await Promise.all((await store.rooms.due(now())).map(refresh));
    },
    async resume() {
      const codes = await store.rooms.due(Number.MAX_SAFE_INTEGER);
      await Promise.all(codes.map((code) => inOrder(code, () => excuseAbsences(code))));
    },
  };
}
