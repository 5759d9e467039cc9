import { setImmediate as nextTurn } from 'node:timers/promises';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { gameInternalApi } from '@reverse-hangman/shared/routes/game-internal';
import type { Router } from 'express';
import type { ChallengeCore } from './challenges';
import { entrantLists } from './entrant';

/** For the download of an account's data. */
export const internalRoutes = (
  { keeper, tables, play, presenter }: ChallengeCore,
  kit: Kit,
): Router =>
  routerFor(gameInternalApi, kit, {
    async 'GET /players/:id/challenges'({ id, query }) {
      const page = await pageByOffset(query, (range) => tables.list(entrantLists.of(id), range));
      const items = [];
      for (const entrant of page.items) {
        const challenge = await keeper.load(entrant.code);
        if (!challenge) continue;
        const scene = await presenter.sceneOf(challenge);
        items.push(presenter.show(scene, entrant.player, await play.settled(challenge, entrant)));
        await nextTurn();
      }
      return { ...page, items };
    },
  });
