import * as z from 'zod';
import { pageQuerySchema } from '../../contracts/page';
import { joinSchema, newRoomSchema, roomSchema, seatChoiceSchema } from '../../contracts/room';
import { forEachKind, roomEditOfAnyKind } from '../games';
import { pageOf, type Errors, type Route, type Topic } from '../route';
import { badBoard } from './boards';

export const alreadyPlaying: Errors = { 'already-playing': 'You are still in an online game.' };

const hostOnly: Errors = { forbidden: 'Only the host can do that.' };
const notInPlay: Errors = { 'wrong-phase': 'That has to wait until the game is over.' };
const oneGame: Errors = { 'already-playing': 'One of the players is in another online game.' };
const selfOrHost: Errors = {
  forbidden: 'Only the host can do that to somebody else.',
  'not-found': 'There is no such room, or the player is not in it.',
};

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
        'room-full': "Somebody holds the computer's seat.",
      }),
    },
    joinRoom: {
      call: 'POST /rooms/{code}/players',
      summary: 'Join a room',
      description:
        'You fill the emptier seat, or watch if all are taken. A guest whose name is taken in the room gets a number after it.',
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
      ...inRoom({ ...selfOrHost, ...notInPlay }),
    },
    startRoom: {
      call: 'POST /rooms/{code}/start',
      summary: 'Begin the game',
      ...inRoom({
        ...hostOnly,
        'wrong-phase': 'The game has begun already, or a seat is empty.',
        ...oneGame,
      }),
    },
    askForRematch: {
      call: 'POST /rooms/{code}/rematch',
      summary: 'Ask for a rematch',
      ...inRoom({
        forbidden: 'You have no seat.',
        'wrong-phase': 'A rematch follows a finished game.',
        ...oneGame,
      }),
    },
  },
};
