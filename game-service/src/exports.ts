import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { exportsInternalApi } from '@reverse-hangman/shared/routes/game-internal';
import type { Router } from 'express';

/** By its field in `myDataSchema`: what a feature keeps of a player. It must hold no secret. */
type Exports = Record<string, (playerId: string) => Promise<unknown[]>>;

/** For the download of an account's data. */
export const exportRoutes = (kit: Kit, features: Exports): Router =>
  routerFor(exportsInternalApi, kit, {
    async 'GET /players/:id/data'({ id }) {
      const data: Record<string, unknown[]> = {};
      for (const [field, dataOf] of Object.entries(features)) data[field] = await dataOf(id);
      return data;
    },
  });
