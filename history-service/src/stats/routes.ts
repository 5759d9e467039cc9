import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { StatsQuery } from '@reverse-hangman/shared/contracts/stats';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { statsApi } from '@reverse-hangman/shared/routes/history';
import { Router } from 'express';
import type { Archive } from '../games/archive';
import { requireOwnWords } from '../games/filters';
import { inTurn } from '../games/turns';
import { dayStats } from './days';
import { firstLetterStats, letterStats, outcomeStats, playerRecord, wordStats } from './queries';
import { selectionOf, type Selection } from './selection';
import { timeStats } from './times';

export function statsRoutes(archive: Archive, kit: Kit): Router {
  const counting =
    <Query extends Omit<StatsQuery, 'limit'>, Answer>(
      count: (archive: Archive, selection: Selection, query: NoInfer<Query>) => Promise<Answer>,
      guard?: typeof requireOwnWords,
    ) =>
    async (call: { query: Query; findCaller: () => Promise<Player | null> }): Promise<Answer> => {
      const callerId = (await call.findCaller())?.id;
      guard?.(call.query.player, callerId);
      return count(archive, selectionOf(call.query, callerId), call.query);
    };

  const routes = routerFor(statsApi, kit, {
    'GET /stats/words': counting(wordStats, requireOwnWords),
    'GET /stats/first-letters': counting(firstLetterStats),
    'GET /stats/letters': counting(letterStats),
    'GET /stats/outcomes': counting(outcomeStats),
    'GET /stats/times': counting(timeStats),
    'GET /stats/summary': counting(dayStats),
    'GET /stats/record': counting(playerRecord),
  });
  return Router().use('/stats', inTurn).use(routes);
}
