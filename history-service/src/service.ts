import { fileURLToPath } from 'node:url';
import { startChore } from '@reverse-hangman/shared/node/chore';
import { followRevocations } from '@reverse-hangman/shared/node/revocations';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { dataDirSetting } from '@reverse-hangman/shared/node/settings';
import { Router } from 'express';
import * as z from 'zod';
import { finishErasures } from './accounts/erasure';
import { dropOldRevocations, listRevocations } from './accounts/revocations';
import { accountRoutes, revocationRoutes } from './accounts/routes';
import { allowAnyOrigin } from './any-origin';
import { openDatabase } from './database/open';
import { checkReachable, explainOutage } from './database/outage';
import { historyRoutes, intakeRoutes } from './games/routes';
import { ratingRoutes } from './ratings/routes';
import { statsRoutes } from './stats/routes';

function isMysqlUrl(text: string): boolean {
  try {
    const { protocol, hostname, pathname } = new URL(text);
    decodeURIComponent(text);
    return protocol === 'mysql:' && hostname !== '' && pathname.length > 1;
  } catch {
    return false;
  }
}

export const historyServiceSettings = z.object({
  DATA_DIR: dataDirSetting,
  DATABASE_URL: z
    .string()
    .refine(
      isMysqlUrl,
      'must look like mysql://user:password@host:3306/database, with signs %-escaped',
    )
    .optional(),
});

/** The build puts the migrations beside the bundled code. */
const builtMigrations = fileURLToPath(new URL('migrations', import.meta.url));

export async function startHistoryService(
  settings: z.infer<typeof historyServiceSettings>,
  kit: Kit,
  migrations: string = builtMigrations,
): Promise<Service> {
  const database = await openDatabase(settings, migrations);
  const fetchRevocations = followRevocations(
    (since) => listRevocations(database, since),
    kit.tokens,
  );
  await fetchRevocations();

  const chores = [
    startChore('Fetching ended sessions', 2000, kit.logger, fetchRevocations),
    startChore('Clearing up after accounts', 600_000, kit.logger, async () => {
      await finishErasures(database);
      await dropOldRevocations(database);
    }),
  ];

  const ratings = ratingRoutes(database);
  const onError = explainOutage(database, kit.logger);
  return {
    routes: Router()
      .use(['/history', '/stats', '/players', '/leaderboards'], allowAnyOrigin)
      .use(historyRoutes(database, kit), statsRoutes(database, kit), ratings)
      .use(accountRoutes(database, kit), onError),
    internalRoutes: Router().use(
      intakeRoutes(database),
      revocationRoutes(database),
      ratings,
      onError,
    ),
    checkReady: () => checkReachable(database),
    async close() {
      await Promise.all(chores.map((chore) => chore.stop()));
      await database.$disconnect();
    },
  };
}
