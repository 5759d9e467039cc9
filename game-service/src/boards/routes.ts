import { boardsRequestSchema, type DrawnBoard } from '@reverse-hangman/shared/contracts/boards';
import { bridgesOf } from '@reverse-hangman/shared/games/hashi/position';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import type { Words } from '../games/game';
import { layoutFor, parseCounts } from '../games/hashi/puzzle';
import { ask } from '../games/hashi/work';

const sheetsPerMinute = 30;

export const boardRoutes = (work: Words['work'], { rateLimit }: Kit): Router =>
  Router().post(
    '/hashi/boards',
    rateLimit('sheets', sheetsPerMinute),
    jsonBody(),
    async (request, response) => {
      const { count, ...shape } = parse(boardsRequestSchema, request.body);
      const items: DrawnBoard[] = [];
      // One at a time, so that a move never waits behind more than one.
      while (items.length < count) {
        const { boardId, solution } = await ask({ work }, { about: 'draw', shape }, 'quick');
        items.push({ boardId, solution: bridgesOf(layoutFor(boardId), parseCounts(solution)) });
      }
      response.json({ items, next: null });
    },
  );
