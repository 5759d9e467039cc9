// Puts the parts of rooms together, with their routes and jobs.
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { jsonBody } from '@reverse-hangman/shared/node/input';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { roomsApi } from '@reverse-hangman/shared/routes/rooms';
import { Router } from 'express';
import type { Engine } from '../engine/engine';
import { subscribe } from '../events/subscribe';
import { secureRandom } from '../games/random';
import type { Feeds } from '../live/feed';
import type { Hub } from '../live/hub';
import type { Listed } from '../moderation/moderated';
import type { Notices } from '../notices/notices';
import { collectionIn } from '../store/collections';
import type { Store } from '../store/store';
import type { CheckSettings } from './choice';
import { roomFeed } from './feed';
import type { PartyNews } from './following';
import { createRoomKeeper, type RoomKeeper } from './keeper';
import { startListing } from './listing';
import { createLobby } from './lobby';
import { moderateRooms } from './moderation';
import { followPlayers } from './player-changes';
import { tellOfRematch } from './rematch-notices';
import { isFindable, publicRooms, roomsSchema, type StoredRoom } from './room';
import { createStarter, type PrepareParty } from './starter';
import { roomPresenter } from './view';

/** From one address. It keeps a private room's code from being found by trying them all. */
const roomCallsPerMinute = 1200;

/** What a room needs to be a party. */
export interface Hosting {
  checkSettings: CheckSettings;
  prepare: PrepareParty;
  newsOf: PartyNews;
  /** For a party in play whose room has changed or closed. */
  onRoomChanged: (challengeCode: string) => void;
  /** Resolves once all who have a seat are in the party's table. */
  catchUp: (challengeCode: string) => Promise<void>;
}

interface Rooms {
  keeper: RoomKeeper;
  routes: Router;
  feeds: Pick<Feeds, 'room' | 'rooms'>;
  count: () => Promise<number>;
  onChange: OnChange;
  moderated: Listed;
  jobs: Job[];
}

interface RoomsParts {
  store: Store;
  hub: Hub;
  engine: Engine;
  notices: Notices;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
  hosting: Hosting;
  publicUrl: string | undefined;
}

export function startRooms(
  { store, hub, engine, notices, isBlocked, hosting, publicUrl }: RoomsParts,
  kit: Kit,
): Rooms {
  const now = Date.now;
  const rooms = collectionIn(store.documents, roomsSchema);
  const events = hub.channel<StoredRoom | null>('rooms', async (code) => [
    await keeper.refresh(code),
  ]);
  const presence = hub.presence('rooms');
  const presentRoom = roomPresenter(publicUrl);
  const listing = startListing(rooms, hub, presentRoom, kit.logger);
  const keeper: RoomKeeper = createRoomKeeper({
    rooms,
    games: store.games,
    partyNews: hosting.newsOf,
    events,
    presence,
    awakeSince: hub.uptime(now),
    now,
    async onChanged(before, after) {
      if (isFindable(before) || (after && isFindable(after))) listing.announceChange();
      if (before.playing && before.challengeCode) hosting.onRoomChanged(before.challengeCode);
      await tellOfRematch(notices, before, after).catch((error: unknown) =>
        kit.logger.warn({ err: error }, 'A notice of a rematch was not stored'),
      );
    },
  });
  const starter = createStarter({ keeper, engine, prepareParty: hosting.prepare, now });
  const lobby = createLobby({
    keeper,
    starter,
    checkSettings: (choice, hostId) =>
      choice.party
        ? hosting.checkSettings(choice, hostId)
        : engine.checkSettings(choice.kind, choice.settings, hostId),
    store: store.games,
    isBlocked,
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
  const following = subscribe(store, kit.logger, {
    name: 'rooms',
    types: ['ended'],
    origin: 'room',
    async handle({ origin }) {
      if (origin) await keeper.refresh(origin.id);
    },
  });
  // Nothing else wakes a room whose sockets died with a server, or whose times a wrong clock set.
  const checking = startJob('Checking the rooms', null, kit.logger, () => keeper.refreshAll());
  hub.onReplicaLost(checking.wake);

  async function admitted(room: StoredRoom): Promise<StoredRoom> {
    if (room.playing && room.challengeCode) await hosting.catchUp(room.challengeCode);
    return room;
  }

  const routes = routerFor(roomsApi, kit, {
    'POST /rooms': async ({ caller, body, key }) =>
      presentRoom(await lobby.create(caller, body, key), caller),
    'GET /rooms': ({ caller, query }) =>
      pageByOffset(query, async (range) =>
        (await rooms.list(publicRooms, range)).map((room) => presentRoom(room, caller)),
      ),
    'GET /rooms/:code': async ({ code, findCaller }) =>
      presentRoom(await keeper.current(code), await findCaller()),
    'PATCH /rooms/:code': async ({ code, caller, body }) =>
      presentRoom(await lobby.edit(code, caller, body), caller),
    'POST /rooms/:code/players': async ({ code, caller, body }) =>
      presentRoom(await lobby.join(code, caller, body.password).then(admitted), caller),
    'PATCH /rooms/:code/players/:playerId': async ({ code, playerId, caller, body }) =>
      presentRoom(await lobby.seat(code, caller, playerId, body.seat).then(admitted), caller),
    'DELETE /rooms/:code/players/:playerId': async ({ code, playerId, caller }) =>
      presentRoom(await lobby.remove(code, caller, playerId), caller),
    'POST /rooms/:code/start': async ({ code, caller, body, request }) =>
      presentRoom(await lobby.start(code, caller, body.after, addressOf(request)), caller),
    'POST /rooms/:code/shuffle': async ({ code, caller }) =>
      presentRoom(await lobby.shuffle(code, caller), caller),
    'POST /rooms/:code/rematch': async ({ code, caller, body }) =>
      presentRoom(await lobby.rematch(code, caller, body.after), caller),
  });

  return {
    keeper,
    routes: Router()
      .use('/rooms', kit.rateLimit('room calls', roomCallsPerMinute), jsonBody())
      .use(routes),
    feeds: { room: roomFeed({ keeper, events, presence, presentRoom }), rooms: listing.feed },
    count: () => rooms.count(),
    onChange: followPlayers(rooms, keeper),
    moderated: moderateRooms(rooms, keeper, notices),
    jobs: [tidying, following, checking, listing.sending],
  };
}
