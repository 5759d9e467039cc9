import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { normaliseCode } from '@reverse-hangman/shared/codes';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Channel, Presence } from '../live/hub';
import type { AwakeSince } from '../live/uptime';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import type { GameStore } from '../store/store';
import { withItsGame, withItsParty, type PartyNews } from './following';
import { isRematchDue } from './line-up';
import type { StoredRoom } from './room';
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
  /** Takes note of who has come or gone, and of a game that has ended. Null if it has closed. */
  refresh(code: string, edit?: Edit): Promise<StoredRoom | null>;
  /** Whoever is in it. It does nothing if there is no such room. */
  close(code: string): Promise<void>;
  /** `refresh`, but it never fails: while the store is away, it is left to `refreshDue`. */
  refreshSoon(code: string): Promise<void>;
  /** `refreshSoon` for every room, a few at a time, so that nobody's move waits for it. */
  refreshAll(): Promise<void>;
  /** Gives the rooms that were due, as they now are. */
  refreshDue(): Promise<StoredRoom[]>;
}

interface KeeperParts {
  rooms: Collection<StoredRoom>;
  games: GameStore;
  partyNews: PartyNews;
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
const gistOf = ({ playing, gameId, challengeCode, hostId, members }: StoredRoom): string =>
  JSON.stringify([playing, gameId, challengeCode, hostId, members]);

export function createRoomKeeper(parts: KeeperParts): RoomKeeper {
  const { rooms, games, partyNews, events, presence, awakeSince, now, onChanged } = parts;
  const inOrder = oneAtATime();
  const nextLooks = new Map<string, Promise<StoredRoom | null>>();
  const putOff = new Set<string>();

  async function excused(room: StoredRoom): Promise<StoredRoom> {
    const awake = await awakeSince();
    if (isFromFuture(room, now())) return afterOutage({ ...room, editedAt: now() }, now());
    return room.tidiedAt < awake ? afterOutage(room, awake) : room;
  }

  async function tidied(stored: StoredRoom): Promise<StoredRoom | null> {
    const before = await excused(stored);
    const followed = await (before.party
      ? withItsParty(partyNews, before)
      : withItsGame(games, before));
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

  /** All who ask for a mere look before it has begun share one, as do 200 sockets that come back. */
  const refresh: RoomKeeper['refresh'] = (code, edit) => {
    if (edit) return inOrder(code, () => update(code, edit));
    const look =
      nextLooks.get(code) ??
      inOrder(code, () => {
        nextLooks.delete(code);
        return update(code);
      });
    nextLooks.set(code, look);
    return look;
  };

  async function change(typed: string, edit?: Edit): Promise<StoredRoom> {
    const room = await refresh(normaliseCode(typed), edit);
    if (!room) throw noSuchRoom();
    return room;
  }

  async function open(room: StoredRoom): Promise<StoredRoom> {
    if (!(await rooms.save(room))) return (await rooms.load(room.code)) ?? open(room);
    await announce(room, room);
    return room;
  }

  async function close(code: string): Promise<void> {
    const room = await rooms.load(code);
    if (!room) return;
    if (isHeld(room, now())) await sleep(lookAgainMs);
    else if (await rooms.remove(room)) return announce(room, null);
    return close(code);
  }

  async function refreshSoon(code: string): Promise<void> {
    putOff.delete(code);
    await refresh(code).catch(() => putOff.add(code));
  }

  return {
    async load(code) {
      const room = await rooms.load(normaliseCode(code));
      if (!room) throw noSuchRoom();
      return room;
    },
    open,
    current: (code) => change(code),
    change,
    refresh,
    close: (code) => inOrder(code, () => close(code)),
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
