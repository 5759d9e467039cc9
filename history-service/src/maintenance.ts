// What the host's commands do to the history, without a running service.
import { createAdministration, type Administration } from './accounts/administration';
import { openSnapshot, type Snapshot } from './backup/snapshot';
import type { Layout } from './backup/tables';
import { checkLayout, openTarget, type Target } from './backup/target';
import { builtMigrations } from './database/migrations';
import { openDatabase } from './database/open';
import { createArchive } from './games/archive';
import { rebuildRollups, type Rebuilt } from './rollups/rebuild';
import type { Settings } from './settings';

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
