import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Router } from 'express';
import type { Engine } from '../engine/engine';
import type { Feeds } from '../live/feed';
import type { Hub } from '../live/hub';
import { secureRandom } from '../secure-random';
import type { Store } from '../store/store';
import { forEachRoom } from './each-room';
import { roomFeed } from './feeds';
import { createRoomKeeper, type RoomKeeper } from './keeper';
import { startListing } from './listing';
import { createLobby } from './lobby';
import { followPlayers } from './player-changes';
import { roomPresenter } from './present';
import type { StoredRoom } from './room';
import { roomRoutes } from './routes';
import { createStarter } from './starter';

export interface Rooms {
  routes: Router;
  feeds: Pick<Feeds, 'room' | 'rooms'>;
  keeper: RoomKeeper;
  onChange: OnChange;
  jobs: Job[];
}

export function startRooms(
  store: Store,
  hub: Hub,
  engine: Engine,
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
  const starter = createStarter(keeper, engine, now);
  const lobby = createLobby({
    keeper,
    starter,
    engine,
    store: store.games,
    counters: kit.counters,
    derive: kit.derive,
    random: secureRandom,
    now,
  });

  const tidying = startJob('Tidying rooms', 500, kit.logger, async () => {
    // A game can take long to make, and the other rooms do not wait for it.
    for (const room of await keeper.refreshDue()) {
      starter
        .rematchIfDue(room)
        .catch((error: unknown) => kit.logger.warn({ err: error }, 'A rematch could not begin'));
    }
  });
  const { onChange, following } = followPlayers(store.rooms, keeper, kit.logger);
  // Nothing else wakes a room whose sockets died with a server, or whose times a wrong clock set.
  const checking = startJob('Checking the rooms', null, kit.logger, () =>
    forEachRoom(store.rooms, (code) => keeper.refreshSoon(code)),
  );
  hub.onReplicaLost(checking.wake);

  return {
    routes: roomRoutes({ lobby, keeper, store: store.rooms, presentRoom }, kit),
    feeds: { room: roomFeed({ keeper, events, presence, presentRoom }), rooms: listing.feed },
    keeper,
    onChange,
    jobs: [tidying, following, checking, listing.sending],
  };
}
