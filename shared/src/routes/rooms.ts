import * as z from 'zod';
import { pageQuerySchema } from '../contracts/page';
import {
  beginSchema,
  joinSchema,
  newRoomSchema,
  roomEditSchema,
  roomSchema,
  seatChoiceSchema,
} from '../contracts/room';
import { pageOf, type Errors, type Routes } from './route';
import { badBoard } from './games';

export const alreadyPlaying: Errors = { 'already-playing': 'You are still in an online game.' };

const hostOnly: Errors = { forbidden: 'Only the host can do that.' };
const notInPlay: Errors = { 'wrong-phase': 'That has to wait until the game is over.' };
const selfOrHost: Errors = {
  forbidden: 'Only the host can do that to somebody else.',
  'not-found': 'There is no such room, or the player is not in it.',
};

const lineUp =
  'Who is away or in another online game is left out, and watchers who are `waiting` fill the free seats.';

const noRoom: Errors = { 'not-found': 'There is no room with this code. It may have closed.' };

/** What the routes of one room share. */
const inRoom = {
  token: 'required',
  params: {
    code: z.string().describe("The room's code, in any case, with or without spaces and hyphens."),
  },
  answers: { 200: ['The room.', roomSchema] },
} as const;

export const roomsApi = {
  'POST /rooms': {
    id: 'createRoom',
    admits: 'hosts',
    limit: { name: 'rooms', perMinute: 60 },
    summary: 'Open a room',
    token: 'required',
    key: 'For a safe retry: a key that you have used gives the same room, while that is open.',
    body: newRoomSchema,
    example: { kind: 'reverse-hangman', settings: { rounds: 2 } },
    answers: { 201: ['The room. You are its host, in seat 0.', roomSchema] },
    errors: { ...alreadyPlaying, ...badBoard },
  },
  'GET /rooms': {
    id: 'listRooms',
    admits: 'browsers',
    summary: 'List the public rooms',
    token: 'optional',
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(roomSchema)] },
  },
  'GET /rooms/:code': {
    id: 'getRoom',
    admits: 'visitors',
    summary: 'Read a room',
    ...inRoom,
    token: 'deferred',
    errors: noRoom,
  },
  'PATCH /rooms/:code': {
    id: 'editRoom',
    admits: 'players',
    summary: 'Change a room',
    description: 'What is left out stays as it is.',
    body: roomEditSchema,
    example: { computers: [null, 'hard'] },
    ...inRoom,
    errors: {
      ...hostOnly,
      ...notInPlay,
      ...badBoard,
      'not-found': 'There is no such room, or the new host is not in it.',
      'room-full': "Somebody holds the computer's seat.",
    },
  },
  'POST /rooms/:code/players': {
    id: 'joinRoom',
    admits: 'players',
    limit: { name: 'joins', perMinute: 600 },
    summary: 'Join a room',
    description:
      'You fill the emptier seat, or wait for one if all are taken or a game is going on. ' +
      'A guest whose name is taken in the room gets a number after it.',
    body: joinSchema,
    example: {},
    ...inRoom,
    errors: {
      ...noRoom,
      forbidden:
        'The password is wrong, the host has removed you, or one of you has blocked the other.',
      'room-full': 'The room is full.',
      ...alreadyPlaying,
    },
  },
  'PATCH /rooms/:code/players/:playerId': {
    id: 'takeSeat',
    admits: 'players',
    summary: 'Take a seat, or as the host seat somebody',
    body: seatChoiceSchema,
    example: { seat: 1 },
    ...inRoom,
    errors: { ...selfOrHost, ...notInPlay, 'room-full': 'That team is full.' },
  },
  'DELETE /rooms/:code/players/:playerId': {
    id: 'removeFromRoom',
    admits: 'players',
    summary: 'Leave, or as the host remove somebody',
    description: 'Who stands in for an absent host cannot remove them.',
    ...inRoom,
    errors: { ...selfOrHost, ...notInPlay },
  },
  'POST /rooms/:code/start': {
    id: 'startRoom',
    admits: 'players',
    summary: 'Begin the game',
    description: lineUp,
    body: beginSchema,
    example: {},
    ...inRoom,
    errors: {
      ...noRoom,
      ...hostOnly,
      'wrong-phase': 'The game has begun already, or too few players are here.',
      'already-playing': 'You are in another online game, or a player is who cannot be spared.',
    },
  },
  'POST /rooms/:code/shuffle': {
    id: 'shuffleTeams',
    admits: 'players',
    summary: 'Shuffle the teams',
    description: 'Those who have a seat are dealt evenly to the seats that people hold.',
    ...inRoom,
    errors: {
      ...noRoom,
      ...hostOnly,
      'wrong-phase': 'A game is going on, or the room is a party.',
    },
  },
  'POST /rooms/:code/rematch': {
    id: 'askForRematch',
    admits: 'players',
    summary: 'Ask for a rematch',
    description: `It begins once each team that is here has asked. ${lineUp}`,
    body: beginSchema,
    example: {},
    ...inRoom,
    errors: {
      ...noRoom,
      forbidden: 'You have no seat.',
      'wrong-phase': 'A rematch follows a finished game.',
      ...alreadyPlaying,
    },
  },
} satisfies Routes;
