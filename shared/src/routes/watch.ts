import { pageQuerySchema } from '../contracts/page';
import { publicGameSchema } from '../contracts/watch';
import { pageOf, type Routes } from './route';

export const watchApi = {
  'GET /public-games': {
    id: 'listPublicGames',
    admits: 'browsers',
    summary: 'List the public games that are going on',
    query: pageQuerySchema,
    answers: {
      200: ['Live games before slow ones, and of each the newest first.', pageOf(publicGameSchema)],
    },
  },
} satisfies Routes;
