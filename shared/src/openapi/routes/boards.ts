import { boardsRequestSchema, drawnBoardsSchema } from '../../contracts/boards';
import { limits } from '../../limits';
import type { Errors, Topic } from '../route';

export const badBoard: Errors = {
  'invalid-board':
    "Hashi's `boardId` cannot be read, is too large or has no solution, " +
    `or the search found none in ${limits.searchSeconds} s. \`reason\` says which.`,
  'board-in-play':
    "Hashi's `boardId` is today's daily board, or one that was drawn for a race that is going on.",
};

export const boards: Topic = {
  name: 'Hashi boards',
  description: 'Boards without a game, to print or to keep.',
  routes: {
    drawBoards: {
      call: 'POST /hashi/boards',
      summary: 'Draw new boards',
      description: 'Each has exactly one solution. Its ID starts a game as `settings.boardId`.',
      body: [boardsRequestSchema, { width: 7, height: 7, difficulty: 'normal', count: 2 }],
      answers: { 200: ['The boards, with their solutions.', drawnBoardsSchema] },
    },
  },
};
