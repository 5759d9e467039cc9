import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { remember } from '../games/remember';
import type { Channel, Presence } from '../live/hub';
import { withUndo, type Feed } from '../live/feed';
import type { RoomKeeper } from './keeper';
import type { PresentRoom } from './present';
import type { StoredRoom } from './room';

export interface RoomFeedParts {
  keeper: RoomKeeper;
  events: Channel<StoredRoom | null>;
  presence: Presence;
  presentRoom: PresentRoom;
}

/** One message for all who see the same, which is then encoded once. */
const messageOf = remember((room: Room): ServerMessage => ({ type: 'room', room }));

export const roomFeed =
  ({ keeper, events, presence, presentRoom }: RoomFeedParts): Feed =>
  async (typed, watcher) => {
    const first = await keeper.load(typed);
    const { code } = first;
    let sentVersion = -1;

    function send(room: StoredRoom | null): void {
      const version = room?.version ?? Infinity;
      if (version <= sentVersion) return;
      sentVersion = version;
      watcher.send(
        room
          ? messageOf(presentRoom(room, watcher.player))
          : { type: 'room-closed', roomCode: code },
      );
    }

    send(first);
    return withUndo(async (onStop) => {
      onStop(await events.subscribe(code, send));
      onStop(await presence.enter(code, watcher.id));
      onStop(() => keeper.refreshSoon(code));
      // Read again now that changes are heard, so that none falls in between.
      send(await keeper.refresh(code));
    });
  };
