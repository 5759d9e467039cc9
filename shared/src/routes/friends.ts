import { idSchema } from '../contracts/basics';
import {
  blockQuerySchema,
  blockSchema,
  friendSchema,
  friendshipSchema,
  playerSearchSchema,
  relationSchema,
} from '../contracts/friends';
import { pageQuerySchema } from '../contracts/page';
import { playerSchema } from '../contracts/player';
import { limits } from '../limits';
import { pageOf, type Routes } from './route';

const params = { id: idSchema };
const limit = { name: 'friends and blocks', perMinute: 600 };
const noPlayer = { 'not-found': 'There is no player with this id.' };

export const playerSearchApi = {
  'GET /players': {
    id: 'findPlayers',
    admits: 'readers',
    summary: 'Find accounts by name',
    query: playerSearchSchema,
    answers: { 200: ['In the order of their names.', pageOf(playerSchema)] },
  },
} satisfies Routes;

export const friendsApi = {
  'GET /friends': {
    id: 'listFriends',
    summary: 'List your friends, and who has asked or been asked',
    token: 'account',
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(friendSchema)] },
  },
  'GET /friends/:id': {
    id: 'getRelation',
    admits: 'players',
    summary: 'Ask how you stand with a player',
    token: 'required',
    params,
    answers: { 200: ['How you stand.', relationSchema] },
  },
  'PUT /friends/:id': {
    id: 'addFriend',
    limit,
    summary: 'Ask somebody to be your friend, or accept',
    description: 'It accepts if they have asked you. Repeating it changes nothing.',
    token: 'account',
    params,
    answers: { 200: ['How you stand now.', friendshipSchema] },
    errors: {
      ...noPlayer,
      forbidden:
        `They are a guest, one of you has blocked the other, you have ${limits.friends} friends ` +
        `and open requests, or ${limits.friendRequestsWaiting} requests wait for them.`,
    },
  },
  'DELETE /friends/:id': {
    id: 'removeFriend',
    summary: 'Remove a friend, or decline or take back a request',
    token: 'account',
    params,
    answers: { 204: ['You are not friends, and neither has asked. They are not told.'] },
  },
  'GET /blocks': {
    id: 'listBlocks',
    admits: 'players',
    summary: 'List the players whom you have blocked',
    token: 'required',
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(blockSchema)] },
  },
  'PUT /blocks/:id': {
    id: 'blockPlayer',
    admits: 'players',
    limit,
    summary: 'Block a player',
    description:
      'It ends a friendship, and requests and invitations between you. Neither of you can then ' +
      "ask or invite the other, join the other's rooms or be paired with them. They are not told.",
    token: 'required',
    params,
    query: blockQuerySchema,
    answers: { 200: ['The block.', blockSchema] },
    errors: { ...noPlayer, forbidden: `You have blocked ${limits.blocks} players.` },
  },
  'DELETE /blocks/:id': {
    id: 'unblockPlayer',
    admits: 'players',
    summary: 'Unblock a player',
    token: 'required',
    params,
    answers: { 204: ['You do not block them.'] },
  },
} satisfies Routes;
