import * as z from 'zod';
import { moveKeySchema } from '../../contracts/game';
import { pageQuerySchema } from '../../contracts/page';
import {
  beginSchema,
  joinSchema,
  newRoomSchema,
  roomSchema,
  seatChoiceSchema,
} from '../../contracts/room';
import { forEachKind, roomEditOfAnyKind } from '../games';
import { pageOf, type Errors, type Route, type Topic } from '../route';
import { badBoard } from './boards';

export const alreadyPlaying: Errors = { 'already-playing': 'You are still in an online game.' };

const hostOnly: Errors = { forbidden: 'Only the host can do that.' };
const notInPlay: Errors = { 'wrong-phase': 'That has to wait until the game is over.' };
const selfOrHost: Errors = {
  forbidden: 'Only the host can do that to somebody else.',
  'not-found': 'There is no such room, or the player is not in it.',
};

const lineUp =
  'Who is away or in another online game is left out, and watchers who are `waiting` fill the free seats.';

const idempotencyKey = moveKeySchema
  .optional()
  .describe('For a safe retry: a key that you have used gives the same room, while that is open.');

/** What the routes of one room share. */
const inRoom = (errors: Errors = {}): Omit<Route, 'call' | 'summary'> => ({
  token: 'required',
  path: { code: z.string() },
  answers: { 200: ['The room.', roomSchema] },
  errors: { 'not-found': 'There is no room with this code. It may have closed.', ...errors },
});

export const rooms: Topic = {
  name: 'Rooms',
  description: 'Where friends meet, form teams and play. Keep watching a room during its game.',
  routes: {
    createRoom: {
      call: 'POST /rooms',
      summary: 'Open a room',
      token: 'required',
      headers: { 'Idempotency-Key': idempotencyKey },
      body: [forEachKind(newRoomSchema), { kind: 'reverse-hangman', settings: { rounds: 2 } }],
      answers: { 201: ['The room. You are its host, in seat 0.', roomSchema] },
      errors: { ...alreadyPlaying, ...badBoard },
    },
    listRooms: {
      call: 'GET /rooms',
      summary: 'List the public rooms',
      token: 'optional',
      query: pageQuerySchema,
      answers: { 200: ['The newest first.', pageOf(roomSchema)] },
    },
    getRoom: { call: 'GET /rooms/{code}', summary: 'Read a room', ...inRoom(), token: 'optional' },
    editRoom: {
      call: 'PATCH /rooms/{code}',
      summary: 'Change a room',
      description: 'What is left out stays as it is.',
      body: [roomEditOfAnyKind, { computers: [null, 'hard'] }],
      ...inRoom({
        ...hostOnly,
        ...notInPlay,
        ...badBoard,
        'not-found': 'There is no such room, or the new host is not in it.',
        'room-full': "Somebody holds the computer's seat.",
      }),
    },
    joinRoom: {
      call: 'POST /rooms/{code}/players',
      summary: 'Join a room',
      description:
        'You fill the emptier seat, or wait for one if all are taken or a game is going on. A guest whose name is taken in the room gets a number after it.',
      body: [joinSchema, {}],
      ...inRoom({
        forbidden: 'The password is wrong, or the host has removed you.',
        'room-full': 'The room is full.',
        ...alreadyPlaying,
      }),
    },
    takeSeat: {
      call: 'PATCH /rooms/{code}/players/{playerId}',
      summary: 'Take a seat, or as the host seat somebody',
      body: [seatChoiceSchema, { seat: 1 }],
      ...inRoom({ ...selfOrHost, ...notInPlay, 'room-full': 'That team is full.' }),
    },
    removeFromRoom: {
      call: 'DELETE /rooms/{code}/players/{playerId}',
      summary: 'Leave, or as the host remove somebody',
      description: 'Who stands in for an absent host cannot remove them.',
      ...inRoom({ ...selfOrHost, ...notInPlay }),
    },
    startRoom: {
      call: 'POST /rooms/{code}/start',
      summary: 'Begin the game',
      description: lineUp,
      body: [beginSchema, {}],
      ...inRoom({
        ...hostOnly,
        'wrong-phase': 'The game has begun already, or too few players are here.',
        'already-playing': 'You are in another online game, or a player is who cannot be spared.',
      }),
    },
    askForRematch: {
      call: 'POST /rooms/{code}/rematch',
      summary: 'Ask for a rematch',
      description: `It begins once each team that is here has asked. ${lineUp}`,
      body: [beginSchema, {}],
      ...inRoom({
        forbidden: 'You have no seat.',
        'wrong-phase': 'A rematch follows a finished game.',
        ...alreadyPlaying,
      }),
    },
  },
};
