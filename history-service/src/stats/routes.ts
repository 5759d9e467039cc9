import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { statsApi } from '@reverse-hangman/shared/routes/history';
import { Router } from 'express';
import { countedRoundsText } from '../export/counted-rounds';
import { sendDownload } from '../export/download';
import type { Archive } from '../games/archive';
import { selectionFor, type Filters, type Question, type Selection } from '../games/selection';
import { inTurn } from '../games/turns';
import { dayStats } from './days';
import { firstLetterStats, letterStats, outcomeStats, timeStats } from './figures';
import { playerRecord } from './record';
import { wordStats } from './words';

export function statsRoutes(archive: Archive, kit: Kit): Router {
  const counting =
    <Query extends Filters, Answer>(
      count: (archive: Archive, selection: Selection, query: NoInfer<Query>) => Promise<Answer>,
    ) =>
    async (call: Question<Query>): Promise<Answer> =>
      count(archive, await selectionFor(archive, call), call.query);

  const routes = routerFor(statsApi, kit, {
    'GET /stats/words': counting(wordStats),
    'GET /stats/first-letters': counting(firstLetterStats),
    'GET /stats/letters': counting(letterStats),
    'GET /stats/outcomes': counting(outcomeStats),
    'GET /stats/times': counting(timeStats),
    'GET /stats/summary': counting(dayStats),
    'GET /stats/rounds': async ({ query, response }) => {
      const forNobody = { query, findCaller: () => Promise.resolve(null) };
      const text = countedRoundsText(
        archive.reader,
        await selectionFor(archive, forNobody),
        query.format,
      );
      await sendDownload(response, `rounds.${query.format}`, text, kit.logger);
    },
    'GET /stats/record': counting(playerRecord),
  });
  return Router().use('/stats', inTurn).use(routes);
}
