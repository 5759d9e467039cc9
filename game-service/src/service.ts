import { createTransport, type Transport } from '@reverse-hangman/shared/client/transport';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { dataDirSetting, httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import { Router } from 'express';
import * as z from 'zod';
import { startChore } from './chore';
import { computerTurns } from './engine/computer-turns';
import { createEngine } from './engine/engine';
import { createReferee } from './engine/referee';
import { gameRoutes } from './engine/routes';
import { guestRoutes } from './guests/routes';
import { deliverOutbox } from './neighbours/history-service';
import { connectWordService } from './neighbours/word-service';
import { secureRandom } from './secure-random';
import { openEmbeddedStore } from './store/embedded/store';
import { createThinkingPool } from './thinking/pool';

export const gameServiceSettings = z.object({
  DATA_DIR: dataDirSetting,
  WORD_SERVICE_URL: httpUrlSetting(),
  HISTORY_SERVICE_URL: httpUrlSetting(),
  REDIS_URL: z.undefined('must not be set: this version keeps live games in DATA_DIR').optional(),
});

const retryDeliveryMs = 2000;
const expiryIntervalMs = 600_000;

/** The build puts the worker beside the bundled code. */
const builtWorker = new URL('thinking-worker.js', import.meta.url);

export function startGameService(
  settings: z.infer<typeof gameServiceSettings>,
  kit: Kit,
  worker: URL = builtWorker,
): Service {
  const { logger, tokens } = kit;
  const neighbour = (url: string): Transport =>
    createTransport({
      baseUrl: `${url}/internal`,
      token: () => tokens.forService(),
      timeoutMs: 5000,
    });

  const store = openEmbeddedStore(dataFile(settings.DATA_DIR, 'games.sqlite'));
  const words = connectWordService(neighbour(settings.WORD_SERVICE_URL));
  const history = neighbour(settings.HISTORY_SERVICE_URL);
  const pool = createThinkingPool(worker);

  const delivery = startChore('Delivering finished games', retryDeliveryMs, logger, (stopping) =>
    deliverOutbox(store, history, stopping),
  );
  const expiry = startChore('Dropping expired games', expiryIntervalMs, logger, () =>
    store.expire(Date.now()),
  );

  const referee = createReferee({
    store,
    words,
    random: secureRandom,
    now: Date.now,
    onFinished: delivery.wake,
  });
  const playComputer = computerTurns({ referee, words, think: pool.think, logger });
  const engine = createEngine({ store, referee, playComputer });

  return {
    routes: Router().use(guestRoutes(kit), gameRoutes(engine, kit)),
    async close() {
      await Promise.all([delivery.stop(), expiry.stop(), pool.close()]);
      await store.close();
    },
  };
}
