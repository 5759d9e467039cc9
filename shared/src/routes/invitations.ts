import { idSchema } from '../contracts/basics';
import { gameSchema } from '../contracts/game';
import {
  invitationSchema,
  invitationsQuerySchema,
  newInvitationSchema,
} from '../contracts/invitation';
import { limits } from '../limits';
import { badWord } from './challenges';
import { badBoard } from './games';
import { ownUnlessOpen } from './own';
import { pageOf, type Errors, type Routes } from './route';

const noInvitation: Errors = { 'not-found': 'There is no such invitation, or it has expired.' };
const ofOne = { token: 'required', params: { id: idSchema } } as const;

export const invitationsApi = {
  'POST /invitations': {
    id: 'invite',
    admits: 'hosts',
    limit: { name: 'invitations', perMinute: 300 },
    summary: 'Invite somebody to a game',
    description:
      'You get seat 0, and so choose the first word. ' +
      'An invitation to a slow game waits for 14 days, and one to a live game for 20 minutes.',
    token: 'required',
    key: 'For a safe retry: a key that you have used within a day gives the same invitation.',
    body: newInvitationSchema,
    example: { kind: 'reverse-hangman', days: 3, word: 'clock' },
    answers: { 201: ['The invitation.', invitationSchema] },
    errors: {
      ...badWord,
      ...badBoard,
      forbidden:
        'One of you has blocked the other, a guest is in a rated game, or you have ' +
        `${limits.openInvitations} open invitations, or ${limits.publicInvitations} public ones.`,
      'not-found': 'There is no player with the id in `to`.',
      'already-playing': `You have ${limits.slowGames} slow games.`,
    },
  },
  'GET /invitations': {
    id: 'listInvitations',
    admits: 'browsers',
    own: ownUnlessOpen,
    summary: 'List open invitations',
    description: 'Those that you have sent and received. The public ones need no token.',
    token: 'optional',
    query: invitationsQuerySchema,
    answers: { 200: ['The newest first.', pageOf(invitationSchema)] },
  },
  'GET /invitations/:id': {
    id: 'getInvitation',
    admits: 'visitors',
    summary: 'Read an invitation',
    ...ofOne,
    token: 'optional',
    answers: { 200: ['The invitation.', invitationSchema] },
    errors: noInvitation,
  },
  'POST /invitations/:id/accept': {
    id: 'acceptInvitation',
    admits: 'players',
    summary: 'Accept an invitation',
    ...ofOne,
    key: 'For a safe retry: the key with which you have accepted it gives the same game again.',
    answers: { 201: ['The new game.', gameSchema] },
    errors: {
      ...noInvitation,
      forbidden:
        "It is your own or somebody else's, one of you has blocked the other, or it is rated and you are a guest.",
      'wrong-phase': 'It has been accepted, declined or withdrawn.',
      'already-playing': `One of you has ${limits.slowGames} slow games or, for a live game, is in another.`,
    },
  },
  'DELETE /invitations/:id': {
    id: 'deleteInvitation',
    admits: 'players',
    summary: 'Decline or withdraw an invitation',
    ...ofOne,
    answers: { 204: ['Nobody can accept it now.'] },
    errors: {
      ...noInvitation,
      forbidden: 'It is neither from you nor for you.',
      'wrong-phase': 'It has been accepted.',
    },
  },
} satisfies Routes;
