// What is sent to the watchers of the list of public rooms.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { remember } from '../games/remember';
import { withUndo, type Feed } from '../live/feed';
import { createChannel, type Hub } from '../live/hub';
import type { Collection } from '../store/collections';
import { publicRooms, type StoredRoom } from './room';
import { standingIn, type PresentRoom } from './view';

/** The first page of the public rooms. Each replica reads it for its own watchers. */
interface Listing {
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
