import { pageQuerySchema } from '../../contracts/page';
import { queueRequestSchema, queueStatusSchema } from '../../contracts/queue';
import {
  leaderboardEntrySchema,
  profileSchema,
  rankedKindSchema,
  ratingChangeSchema,
} from '../../contracts/ratings';
import { pageOf, type Route, type Topic } from '../route';
import { alreadyPlaying } from './rooms';

const place: Route['answers'] = { 200: ['Where you stand.', queueStatusSchema] };
const byKind = { path: { kind: rankedKindSchema }, query: pageQuerySchema };

export const ranked: Topic = {
  name: 'Ranked play',
  description: 'The queue pairs accounts of like rating. Ratings are open to any origin.',
  routes: {
    joinQueue: {
      call: 'POST /queue',
      summary: 'Join the queue',
      description:
        'To keep your place, ask for it at least every 15 s or watch the queue on a socket. ' +
        'You have one place: joining for another game gives up the first. ' +
        'A restart of the server empties the queue, so join again if you find yourself `idle`.',
      token: 'account',
      body: [queueRequestSchema, { kind: 'reverse-hangman' }],
      answers: place,
      errors: {
        ...alreadyPlaying,
        'rate-limited': 'You have called off many games, and have to wait.',
      },
    },
    getQueue: {
      call: 'GET /queue',
      summary: 'Ask for your place',
      token: 'required',
      answers: place,
    },
    leaveQueue: {
      call: 'DELETE /queue',
      summary: 'Leave the queue',
      token: 'required',
      answers: place,
    },
    getLeaderboard: {
      call: 'GET /leaderboards/{kind}',
      summary: 'Read the leaderboard',
      ...byKind,
      answers: { 200: ['The best first.', pageOf(leaderboardEntrySchema)] },
    },
    getProfile: {
      call: 'GET /players/{playerId}',
      summary: "Read an account's ratings",
      answers: { 200: ['The account.', profileSchema] },
      errors: { 'not-found': 'There is no account with this id.' },
    },
    listRatingChanges: {
      call: 'GET /players/{playerId}/ratings/{kind}',
      summary: 'List the changes of a rating',
      ...byKind,
      answers: { 200: ['The newest first.', pageOf(ratingChangeSchema)] },
    },
  },
};
