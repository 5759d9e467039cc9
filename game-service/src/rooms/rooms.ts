import { startChore, type Chore } from '@reverse-hangman/shared/node/chore';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Router } from 'express';
import type { Referee } from '../engine/referee';
import type { Feeds } from '../live/feed';
import type { Hub } from '../live/hub';
import { secureRandom } from '../secure-random';
import type { RoomStore, Store } from '../store/store';
import { roomFeed } from './feeds';
import { createRoomKeeper, type RoomKeeper } from './keeper';
import { startListing } from './listing';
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

const roomsAtOnce = 100;

/** A room whose sockets all died with a server has nobody left to take it off the list. */
async function refreshListed(store: RoomStore, keeper: RoomKeeper): Promise<void> {
  const codes: string[] = [];
  for (let skip = 0; codes.length === skip; skip += roomsAtOnce)
    codes.push(...(await store.findable({ skip, take: roomsAtOnce })).map(({ code }) => code));
  while (codes.length > 0)
    await Promise.all(codes.splice(0, roomsAtOnce).map((code) => keeper.refreshSoon(code)));
}

export function startRooms(
  store: Store,
  hub: Hub,
  referee: Referee,
  publicUrl: string | undefined,
  kit: Kit,
): Rooms {
  const now = Date.now;
  const events = hub.channel<StoredRoom | null>('rooms', async (code) => [
    await keeper.refresh(code),
  ]);
  const presence = hub.presence('rooms');
  const presentRoom = roomPresenter(publicUrl);
  const listing = startListing(store.rooms, hub, presentRoom, kit.logger);
  const keeper: RoomKeeper = createRoomKeeper({
    store,
    events,
    presence,
    awakeSince: hub.uptime(now),
    now,
    onListChanged: listing.announceChange,
  });
  const lobby = createLobby({
    keeper,
    referee,
    store: store.games,
    counters: kit.counters,
    random: secureRandom,
    now,
  });

  const tidying = startChore('Tidying rooms', 500, kit.logger, () => keeper.refreshDue());
  const checking = startChore('Checking the public rooms', null, kit.logger, () =>
    refreshListed(store.rooms, keeper),
  );
  hub.onReplicaLost(checking.wake);

  return {
    routes: roomRoutes({ lobby, keeper, store: store.rooms, presentRoom }, kit),
    feeds: { room: roomFeed({ keeper, events, presence, presentRoom }), rooms: listing.feed },
    keeper,
    chores: [tidying, checking, listing.sending],
  };
}
