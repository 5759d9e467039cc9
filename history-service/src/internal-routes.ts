import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { historyInternalApi } from '@reverse-hangman/shared/routes/history-internal';
import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import type { Router } from 'express';
import { Counter } from 'prom-client';
import { listRevocations } from './accounts/revocations';
import { readSanctions } from './admin/sanctions';
import { noteNews } from './challenges/challenges';
import { readStanding } from './daily/daily';
import { readTries, wordPlayedOn } from './daily/tries';
import { markPaired } from './database/site-mark';
import type { ServedDatabase } from './database/vouched';
import type { Archive } from './games/archive';
import { storeGames } from './games/intake';
import { readGame } from './games/queries';
import { readReplay } from './games/replay';
import { turnFor } from './games/turns';
import { scoresOf } from './players/scores';

export function internalRoutes(
  archive: Archive,
  { database, check }: ServedDatabase,
  kit: Kit,
  onNews: () => void,
): Router {
  const taken = new Counter({
    name: 'rh_history_games_stored_total',
    help: 'Finished games taken into the history.',
    registers: [kit.metrics],
  });
  const duplicates = new Counter({
    name: 'rh_history_games_duplicate_total',
    help: 'Finished games that were delivered again, and ignored.',
    registers: [kit.metrics],
  });

  return routerFor(historyInternalApi, kit, {
    'POST /games': async ({ body: records, response }) => {
      const { stored, ratingChanges } = await storeGames(archive, records);
      taken.inc(stored);
      duplicates.inc(records.length - stored);
      if (stored > 0) response.status(201);
      return { stored, ratingChanges };
    },
    'PUT /challenges/:code': ({ code, body }) => noteNews(archive, code, body).then(onNews),
    'GET /history/:id': async ({ id, query, request }) => {
      const { head, dictionary, replay } = await readGame(archive, id, query.caller);
      if (head.settings.dictionary === hiddenListId) head.settings.dictionary = dictionary;
      const { moves, view } = await readReplay(replay);
      while (!(await moves.next()).done) await turnFor(request);
      return { ...head, view: view() };
    },
    'POST /players/:id/scores': ({ id, body }) => scoresOf(archive.reader, id, body.against),
    'GET /site': check,
    'PUT /site/paired': () => markPaired(database).then(check),
    'GET /daily': ({ query }) => readStanding(database, query),
    'POST /daily/tries': ({ body }) => readTries(archive.reader, body),
    'GET /daily/word': async ({ query }) => ({ word: await wordPlayedOn(archive.reader, query) }),
    'GET /sanctions': () => readSanctions(database),
    'GET /revocations': ({ query }) => listRevocations(database, query.since),
  });
}
