// What a watcher of one room gets, and a watcher of the list of rooms.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { remember } from '../games/remember';
import { withUndo, type Feed } from '../live/feed';
import { createChannel, type Channel, type Hub, type Presence } from '../live/hub';
import type { Collection } from '../store/collections';
import type { RoomKeeper } from './keeper';
import { standingIn, type PresentRoom } from './present';
import { publicRooms, type StoredRoom } from './room';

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

/** The first page of the public rooms. Each replica reads it for its own watchers. */
export interface Listing {
  feed: Feed;
  announceChange: () => void;
  sending: Job;
}

const listedLive = 50;

/** However busy the rooms are, their list goes out no more often than this. */
const pauseMs = 200;

export function startListing(
  stored: Collection<StoredRoom>,
  hub: Hub,
  presentRoom: PresentRoom,
  logger: Logger,
): Listing {
  const changes = hub.channel<'changed'>('room-list', () => Promise.resolve(['changed']));
  const lists = createChannel<StoredRoom[]>();
  const read = (): Promise<StoredRoom[]> => stored.list(publicRooms, { skip: 0, take: listedLive });

  const sending = startJob('Sending the list of rooms', null, logger, async () => {
    lists.publish('', await read());
    await sleep(pauseMs);
  });

  const messagesOf = remember<StoredRoom[], [], Record<string, ServerMessage>>(() => ({}));

  /** One message for all who see the same, which is then encoded once. */
  function messageFor(rooms: StoredRoom[], player: Player | null): ServerMessage {
    const standings = rooms.map((room) => standingIn(room, player)).join();
    return (messagesOf(rooms)[standings] ??= {
      type: 'rooms',
      items: rooms.map((room) => presentRoom(room, player)),
    });
  }

  const feed: Feed = (_key, watcher) => {
    let sent: string | undefined;
    function send(rooms: StoredRoom[]): void {
      const versions = rooms.map(({ code, version }) => `${code} ${version}`).join();
      if (versions === sent) return;
      sent = versions;
      watcher.send(messageFor(rooms, watcher.player));
    }

    return withUndo(async (onStop) => {
      onStop(await lists.subscribe('', send));
      onStop(await changes.subscribe('', () => sending.wake()));
      const rooms = await read();
      if (sent === undefined) send(rooms);
    });
  };

  return { feed, announceChange: () => changes.publish('', 'changed'), sending };
}
