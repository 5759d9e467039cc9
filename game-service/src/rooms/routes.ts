import { moveKeySchema } from '@reverse-hangman/shared/contracts/game';
import { pageQuerySchema } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import {
  beginSchema,
  joinSchema,
  newRoomSchema,
  roomEditSchema,
  seatChoiceSchema,
} from '@reverse-hangman/shared/contracts/room';
import { callerOf, requireCaller } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router, type Request, type RequestHandler } from 'express';
import type { RoomStore } from '../store/store';
import type { RoomKeeper } from './keeper';
import type { Lobby } from './lobby';
import type { PresentRoom } from './present';
import type { StoredRoom } from './room';

export interface RoomParts {
  lobby: Lobby;
  keeper: RoomKeeper;
  store: RoomStore;
  presentRoom: PresentRoom;
}

type Params = Record<'code' | 'playerId', string>;

/** From one address. It keeps a private room's code from being found by trying them all. */
const roomCallsPerMinute = 1200;

const perMinute = { newRooms: 60, joins: 240 };

const keyOf = (request: Request<Params>): string | undefined =>
  parse(moveKeySchema.optional(), request.get('Idempotency-Key'), 'Idempotency-Key');

export function roomRoutes(
  { lobby, keeper, store, presentRoom }: RoomParts,
  { tokens, rateLimit }: Kit,
): Router {
  /** A route by which a player does something to a room, and is answered with the room. */
  const action =
    (
      act: (caller: Player, request: Request<Params>) => Promise<StoredRoom>,
      status = 200,
    ): RequestHandler<Params> =>
    async (request, response) => {
      const caller = await requireCaller(request, tokens);
      response.status(status).json(presentRoom(await act(caller, request), caller));
    };

  return Router()
    .use('/rooms', rateLimit('room calls', roomCallsPerMinute), jsonBody())
    .get('/rooms', async (request, response) => {
      const caller = await callerOf(request, tokens);
      const page = await pageByOffset(parse(pageQuerySchema, request.query), async (range) =>
        (await store.findable(range)).map((room) => presentRoom(room, caller)),
      );
      response.json(page);
    })
    .get('/rooms/:code', async (request, response) => {
      response.json(
        presentRoom(await keeper.current(request.params.code), await callerOf(request, tokens)),
      );
    })
    .post(
      '/rooms',
      rateLimit('rooms', perMinute.newRooms),
      action(
        (caller, request) =>
          lobby.create(caller, parse(newRoomSchema, request.body), keyOf(request)),
        201,
      ),
    )
    .patch(
      '/rooms/:code',
      action((caller, { params, body }) =>
        lobby.edit(params.code, caller, parse(roomEditSchema, body)),
      ),
    )
    .post(
      '/rooms/:code/players',
      rateLimit('joins', perMinute.joins),
      action((caller, { params, body }) =>
        lobby.join(params.code, caller, parse(joinSchema, body).password),
      ),
    )
    .patch(
      '/rooms/:code/players/:playerId',
      action((caller, { params, body }) =>
        lobby.seat(params.code, caller, params.playerId, parse(seatChoiceSchema, body).seat),
      ),
    )
    .delete(
      '/rooms/:code/players/:playerId',
      action((caller, { params }) => lobby.remove(params.code, caller, params.playerId)),
    )
    .post(
      '/rooms/:code/start',
      action((caller, { params, body }) =>
        lobby.start(params.code, caller, parse(beginSchema, body).after),
      ),
    )
    .post(
      '/rooms/:code/rematch',
      action((caller, { params, body }) =>
        lobby.rematch(params.code, caller, parse(beginSchema, body).after),
      ),
    );
}
