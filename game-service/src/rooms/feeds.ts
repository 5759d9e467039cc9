import type { Channel } from '../live/channel';
import type { Feed } from '../live/feed';
import type { Presence } from '../live/presence';
import type { RoomKeeper } from './keeper';
import type { PresentRoom } from './present';
import type { StoredRoom } from './room';

export interface RoomFeedParts {
  keeper: RoomKeeper;
  events: Channel<StoredRoom | null>;
  presence: Presence;
  presentRoom: PresentRoom;
}

export const roomFeed =
  ({ keeper, events, presence, presentRoom }: RoomFeedParts): Feed =>
  async (typed, watcher) => {
    const first = await keeper.load(typed);
    const { code } = first;
    const send = (room: StoredRoom | null): void =>
      watcher.send(
        room
          ? { type: 'room', room: presentRoom(room, watcher.player) }
          : { type: 'room-closed', roomCode: code },
      );

    send(first);
    const unsubscribe = await events.subscribe(code, send);
    const leave = await presence.enter(code, watcher.id);
    await keeper.refresh(code);

    return async () => {
      unsubscribe();
      await leave();
      await keeper.refresh(code);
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
