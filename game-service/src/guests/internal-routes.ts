import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { guestNamesInternalApi } from '@reverse-hangman/shared/routes/reports';
import type { Router } from 'express';
import type { GameStore } from '../store/store';
import { lastSeatOf } from './find-player';

/** For a report of a guest whom history does not know yet. */
export const guestNameRoutes = (store: GameStore, kit: Kit): Router =>
  routerFor(guestNamesInternalApi, kit, {
    'GET /players/:id/name': async ({ id }) => ({
      name: (await lastSeatOf(store, id)).seated?.name ?? null,
    }),
  });
