import { fileURLToPath } from 'node:url';
import { startChore } from '@reverse-hangman/shared/node/chore';
import { dataDirChecks } from '@reverse-hangman/shared/node/data-dir';
import { followRevocations } from '@reverse-hangman/shared/node/revocations';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { dataDirSetting } from '@reverse-hangman/shared/node/settings';
import { Router } from 'express';
import * as z from 'zod';
import { createAdministration, type Administration } from './accounts/administration';
import { finishErasures } from './accounts/erasure';
import { dropOldRevocations, listRevocations } from './accounts/revocations';
import { accountRoutes, revocationRoutes } from './accounts/routes';
import { openToAll } from '@reverse-hangman/shared/node/open-to-all';
import { openSnapshot, type Snapshot } from './backup/snapshot';
import { checkLayout, openTarget, type Target } from './backup/target';
import type { Layout } from './backup/tables';
import { releaseDailies } from './daily/release';
import { dailyRoutes } from './daily/routes';
import { openDatabase } from './database/open';
import { checkReachable, explainOutage } from './database/outage';
import { createArchive } from './games/archive';
import { historyRoutes, internalGameRoutes } from './games/routes';
import { ratingRoutes } from './ratings/routes';
import { rebuildRollups, type Rebuilt } from './rollups/rebuild';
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
type Settings = z.infer<typeof historyServiceSettings>;

/** The build puts the migrations beside the bundled code. */
const builtMigrations = fileURLToPath(new URL('migrations', import.meta.url));

const commandWaitMs = 5000;

/** Counts every stored game again. `onProgress` hears how many are done. */
export async function rebuildStatistics(
  settings: Settings,
  onProgress: (games: number) => void,
  migrations: string = builtMigrations,
): Promise<Rebuilt> {
  const database = await openDatabase(settings, migrations, commandWaitMs);
  return rebuildRollups(database, onProgress).finally(() => database.$disconnect());
}

export type { AccountFacts, Administration } from './accounts/administration';
export type { Layout, Snapshot, Target as HistoryTarget };
export type { Row } from './backup/tables';

export async function administerAccounts<Result>(
  settings: Settings,
  work: (accounts: Administration) => Promise<Result>,
  migrations: string = builtMigrations,
): Promise<Result> {
  const database = await openDatabase(settings, migrations, commandWaitMs);
  return work(createAdministration(createArchive(database, Date.now))).finally(() =>
    database.$disconnect(),
  );
}

export const openHistorySnapshot = (
  settings: Settings,
  migrations: string = builtMigrations,
): Promise<Snapshot> => openSnapshot(settings, migrations);

export const openHistoryTarget = (
  settings: Settings,
  migrations: string = builtMigrations,
): Promise<Target> => openTarget(settings, migrations);

export const checkHistoryLayout = (
  layout: Layout,
  migrations: string = builtMigrations,
): Promise<void> => checkLayout(layout, migrations);

export async function startHistoryService(
  settings: Settings,
  kit: Kit,
  migrations: string = builtMigrations,
  now: () => number = Date.now,
): Promise<Service> {
  const database = await openDatabase(settings, migrations);
  const archive = createArchive(database, now);
  const fetchRevocations = followRevocations(
    (since) => listRevocations(database, since),
    kit.tokens,
  );
  await fetchRevocations();

  const chores = [
    startChore('Fetching ended sessions', 2000, kit.logger, fetchRevocations),
    startChore('Counting past daily challenges', 10_000, kit.logger, () => releaseDailies(archive)),
    startChore('Clearing up after accounts', 600_000, kit.logger, async () => {
      await finishErasures(archive);
      await dropOldRevocations(database);
    }),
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
