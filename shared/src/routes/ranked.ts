import { pageQuerySchema } from '../contracts/page';
import { queueRequestSchema, queueStatusSchema } from '../contracts/queue';
import {
  ladderSchema,
  leaderboardEntrySchema,
  leaderboardQuerySchema,
  profileSchema,
  ratingChangeSchema,
} from '../contracts/ratings';
import { ownId } from './own';
import { pageOf, type Routes } from './route';
import { alreadyPlaying } from './rooms';

const place = { 200: ['Where you stand.', queueStatusSchema] } as const;
const changes = { 200: ['The newest first.', pageOf(ratingChangeSchema)] } as const;
const params = { kind: ladderSchema };

export const queueApi = {
  'POST /queue': {
    id: 'joinQueue',
    summary: 'Join the queue',
    description:
      'To keep your place, ask for it at least every 15 s or watch the queue on a socket. ' +
      'You have one place: joining for another game gives up the first. ' +
      'A restart of the server empties the queue, so join again if you find yourself `idle`.',
    token: 'account',
    body: queueRequestSchema,
    example: { kind: 'reverse-hangman' },
    answers: place,
    errors: {
      ...alreadyPlaying,
      forbidden: 'You are a guest or a bot.',
      'rate-limited': 'You have called off many games, and have to wait.',
    },
  },
  'GET /queue': {
    id: 'getQueue',
    admits: 'players',
    summary: 'Ask for your place',
    token: 'required',
    // Asking keeps the place.
    scope: 'play',
    answers: place,
  },
  'DELETE /queue': {
    id: 'leaveQueue',
    admits: 'players',
    summary: 'Leave the queue',
    token: 'required',
    answers: place,
  },
} satisfies Routes;

export const ratingsApi = {
  'GET /leaderboards/:kind': {
    id: 'getLeaderboard',
    admits: 'readers',
    summary: 'Read the leaderboard',
    params,
    query: leaderboardQuerySchema,
    answers: { 200: ['The best first.', pageOf(leaderboardEntrySchema)] },
  },
  'GET /players/:id': {
    id: 'getProfile',
    admits: 'readers',
    own: ownId,
    summary: "Read an account's ratings",
    answers: { 200: ['The account.', profileSchema] },
    errors: { 'not-found': 'There is no account with this id.' },
  },
  'GET /players/:id/ratings/solo': {
    id: 'listSoloRatingChanges',
    admits: 'players',
    summary: 'List the changes of your solo rating',
    token: 'required',
    query: pageQuerySchema,
    answers: changes,
    errors: { forbidden: 'They name private games, so they are for their player alone.' },
  },
  'GET /players/:id/ratings/:kind': {
    id: 'listRatingChanges',
    admits: 'readers',
    summary: 'List the changes of a rating',
    params,
    query: pageQuerySchema,
    answers: changes,
  },
} satisfies Routes;
