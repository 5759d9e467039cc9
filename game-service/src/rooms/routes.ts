import { jsonBody } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { roomsApi } from '@reverse-hangman/shared/routes/rooms';
import { Router } from 'express';
import type { Collection } from '../store/collections';
import type { RoomKeeper } from './keeper';
import type { Lobby } from './lobby';
import type { PresentRoom } from './present';
import { publicRooms, type StoredRoom } from './room';

export interface RoomParts {
  lobby: Lobby;
  keeper: RoomKeeper;
  rooms: Collection<StoredRoom>;
  presentRoom: PresentRoom;
}

/** From one address. It keeps a private room's code from being found by trying them all. */
const roomCallsPerMinute = 1200;

export function roomRoutes({ lobby, keeper, rooms, presentRoom }: RoomParts, kit: Kit): Router {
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
      presentRoom(await lobby.join(code, caller, body.password), caller),
    'PATCH /rooms/:code/players/:playerId': async ({ code, playerId, caller, body }) =>
      presentRoom(await lobby.seat(code, caller, playerId, body.seat), caller),
    'DELETE /rooms/:code/players/:playerId': async ({ code, playerId, caller }) =>
      presentRoom(await lobby.remove(code, caller, playerId), caller),
    'POST /rooms/:code/start': async ({ code, caller, body }) =>
      presentRoom(await lobby.start(code, caller, body.after), caller),
    'POST /rooms/:code/rematch': async ({ code, caller, body }) =>
      presentRoom(await lobby.rematch(code, caller, body.after), caller),
  });
  return Router()
    .use('/rooms', kit.rateLimit('room calls', roomCallsPerMinute), jsonBody())
    .use(routes);
}
