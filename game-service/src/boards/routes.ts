import type { DrawnBoard } from '@reverse-hangman/shared/contracts/boards';
import { bridgesOf } from '@reverse-hangman/shared/games/hashi/position';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { orThrow } from '@reverse-hangman/shared/result';
import { boardsApi } from '@reverse-hangman/shared/routes/games';
import type { Router } from 'express';
import { layOut, parseCounts } from '../games/hashi/puzzle';
import { drawFree } from '../games/hashi/setup';
import { lookupsFor, type LookupParts } from '../thinking/lookups';

export const boardRoutes = (parts: LookupParts, kit: Kit): Router =>
  routerFor(boardsApi, kit, {
    'POST /hashi/boards': async ({ body: { count, ...shape }, request }) => {
      const lookups = lookupsFor(addressOf(request), parts);
      const items: DrawnBoard[] = [];
      while (items.length < count) {
        const { boardId, number, solution } = orThrow(
          await drawFree({ about: 'number', shape }, lookups),
        );
        items.push({
          boardId,
          number,
          solution: bridgesOf(layOut(boardId), parseCounts(solution)),
        });
      }
      return { items, next: null };
    },
  });
