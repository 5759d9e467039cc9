import type { Channel } from '../live/channel';
import type { Feed } from '../live/feed';
import type { Presence } from '../live/presence';
import type { RoomKeeper } from './keeper';
import type { PresentRoom } from './present';
import { memberOf, type StoredRoom } from './room';

export interface RoomFeedParts {
  keeper: RoomKeeper;
  events: Channel<StoredRoom | null>;
  presence: Presence;
  presentRoom: PresentRoom;
}

export const roomFeed =
  ({ keeper, events, presence, presentRoom }: RoomFeedParts): Feed =>
  async (typed, watcher) => {
    let latest: StoredRoom | null = await keeper.load(typed);
    const { code } = latest;

    function send(room: StoredRoom | null): void {
      latest = room;
      watcher.send(
        room
          ? { type: 'room', room: presentRoom(room, watcher.player) }
          : { type: 'room-closed', roomCode: code },
      );
    }

    /** The comings and goings of somebody who only looks in change nothing. */
    const isMember = (): boolean => latest !== null && memberOf(latest, watcher.id) !== undefined;

    const unsubscribe = events.subscribe(code, send);
    const leave = presence.enter(code, watcher.id);
    if (isMember()) await keeper.refresh(code);
    else send(latest);

    return async () => {
      unsubscribe();
      leave();
      if (isMember()) await keeper.refresh(code);
    };
  };

/** The first page of the public rooms. */
export const roomListFeed =
  (
    read: () => Promise<StoredRoom[]>,
    events: Channel<StoredRoom[]>,
    presentRoom: PresentRoom,
  ): Feed =>
  async (key, watcher) => {
    const send = (rooms: StoredRoom[]): void =>
      watcher.send({
        type: 'rooms',
        items: rooms.map((room) => presentRoom(room, watcher.player)),
      });
    send(await read());
    return events.subscribe(key, send);
  };
