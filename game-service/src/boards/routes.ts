import { boardsRequestSchema, type DrawnBoard } from '@reverse-hangman/shared/contracts/boards';
import { bridgesOf } from '@reverse-hangman/shared/games/hashi/position';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { orThrow } from '@reverse-hangman/shared/result';
import { Router } from 'express';
import { layoutFor, parseCounts } from '../games/hashi/puzzle';
import { drawFree } from '../games/hashi/setup';
import { lookupsFor, type LookupParts } from '../thinking/lookups';

const sheetsPerMinute = 30;

export const boardRoutes = (parts: LookupParts, { rateLimit }: Kit): Router =>
  Router().post(
    '/hashi/boards',
    rateLimit('sheets', sheetsPerMinute),
    jsonBody(),
    async (request, response) => {
      const { count, ...shape } = parse(boardsRequestSchema, request.body);
      const lookups = lookupsFor(addressOf(request), parts);
      const items: DrawnBoard[] = [];
      while (items.length < count) {
        const { boardId, solution } = orThrow(await drawFree(shape, lookups));
        items.push({ boardId, solution: bridgesOf(layoutFor(boardId), parseCounts(solution)) });
      }
      response.json({ items, next: null });
    },
  );
