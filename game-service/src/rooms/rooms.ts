import { setTimeout as sleep } from 'node:timers/promises';
import { startChore, type Chore } from '@reverse-hangman/shared/node/chore';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Router } from 'express';
import type { Referee } from '../engine/referee';
import type { Feeds } from '../live/feed';
import type { Hub } from '../live/hub';
import { secureRandom } from '../secure-random';
import type { Store } from '../store/store';
import { roomFeed, roomListFeed } from './feeds';
import { createRoomKeeper, type RoomKeeper } from './keeper';
import { createLobby } from './lobby';
import { roomPresenter } from './present';
import type { StoredRoom } from './room';
import { roomRoutes } from './routes';

export interface Rooms {
  routes: Router;
  feeds: Pick<Feeds, 'room' | 'rooms'>;
  keeper: RoomKeeper;
  chores: Chore[];
}

const listedLive = 50;

/** However busy the rooms are, their list goes out no more often than this. */
const listPauseMs = 200;

export function startRooms(
  store: Store,
  hub: Hub,
  referee: Referee,
  publicUrl: string | undefined,
  kit: Kit,
): Rooms {
  const now = Date.now;
  const events = hub.channel<StoredRoom | null>('rooms');
  const listEvents = hub.channel<StoredRoom[]>('room-list');
  const presence = hub.presence('rooms');
  const presentRoom = roomPresenter(publicUrl);
  const readList = (): Promise<StoredRoom[]> => store.rooms.findable({ skip: 0, take: listedLive });

  const listing = startChore('Sending the list of rooms', null, kit.logger, async () => {
    listEvents.publish('', await readList());
    await sleep(listPauseMs);
  });
  const keeper = createRoomKeeper({ store, events, presence, now, onListChanged: listing.wake });
  const lobby = createLobby({
    keeper,
    referee,
    store: store.games,
    counters: kit.counters,
    random: secureRandom,
    now,
  });

  const resuming = startChore('Resuming rooms', null, kit.logger, () => keeper.resume());
  const tidying = startChore('Tidying rooms', 500, kit.logger, () => keeper.refreshDue());

  return {
    routes: roomRoutes({ lobby, keeper, store: store.rooms, presentRoom }, kit),
    feeds: {
      room: roomFeed({ keeper, events, presence, presentRoom }),
      rooms: roomListFeed(readList, listEvents, presentRoom),
    },
    keeper,
    chores: [resuming, tidying, listing],
  };
}
