import { friendSchema } from '../contracts/friends';
import { pageQuerySchema } from '../contracts/page';
import { pageOf, type Routes } from './route';

export const friendsApi = {
  'GET /friends': {
    id: 'listFriends',
    summary: 'List your friends, and who has asked or been asked',
    token: 'account',
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(friendSchema)] },
  },
} satisfies Routes;
