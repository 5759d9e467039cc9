import { startChore } from '@reverse-hangman/shared/node/chore';
import { dataDirChecks } from '@reverse-hangman/shared/node/data-dir';
import { openToAll } from '@reverse-hangman/shared/node/open-to-all';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';
import { accountRoutes, revocationRoutes } from './accounts/routes';
import { startAccountUpkeep } from './accounts/upkeep';
import { releaseDailies } from './daily/release';
import { dailyRoutes } from './daily/routes';
import { builtMigrations } from './database/migrations';
import { openDatabase } from './database/open';
import { checkReachable, explainOutage } from './database/outage';
import { createArchive } from './games/archive';
import { historyRoutes, internalGameRoutes } from './games/routes';
import { ratingRoutes } from './ratings/routes';
import type { Settings } from './settings';
import { statsRoutes } from './stats/routes';

export type { Administration } from './accounts/administration';
export type { Layout } from './backup/tables';
export type { Target as HistoryTarget } from './backup/target';
export * from './maintenance';
export { historyServiceSettings } from './settings';

export async function startHistoryService(
  settings: Settings,
  kit: Kit,
  migrations: string = builtMigrations,
  now: () => number = Date.now,
): Promise<Service> {
  const database = await openDatabase(settings, migrations);
  const archive = createArchive(database, now);
  const chores = [
    ...(await startAccountUpkeep(archive, kit, settings.DATA_DIR)),
    startChore('Counting past daily challenges', 10_000, kit.logger, () => releaseDailies(archive)),
  ];

  const ratings = ratingRoutes(database);
  const onError = explainOutage(database, kit.logger);
  return {
    routes: Router()
      .use(['/history', '/stats', '/players', '/leaderboards'], openToAll)
      .use(historyRoutes(archive, kit), statsRoutes(archive, kit), ratings)
      .use(accountRoutes(archive, kit), onError),
    internalRoutes: Router().use(
      internalGameRoutes(archive, kit),
      dailyRoutes(database),
      revocationRoutes(database),
      ratings,
      onError,
    ),
    checks: {
      database: () => checkReachable(database),
      ...(!settings.DATABASE_URL && dataDirChecks(settings.DATA_DIR)),
    },
    async close() {
      await Promise.all(chores.map((chore) => chore.stop()));
      await database.$disconnect();
    },
  };
}
