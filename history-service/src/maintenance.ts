// What the host's commands do to the history, without a running service.
import type {
  IssuedSignUpInvitation,
  NewSignUpInvitation,
} from '@reverse-hangman/shared/contracts/sign-up';
import { createLogger } from '@reverse-hangman/shared/node/logger';
import { createAdministration, type Administration } from './accounts/administration';
import { prepareAccounts } from './accounts/upkeep';
import { openSnapshot, type Snapshot } from './backup/snapshot';
import type { Layout } from './backup/tables';
import { checkLayout, openTarget, type Target, type Tell } from './backup/target';
import { builtMigrations } from './database/migrations';
import { sqliteFile } from './database/open';
import { withDatabase } from './database/vouched';
import { createArchive, type Archive } from './games/archive';
import { invite } from './sign-up/invitations';
import { rebuildTotals, type Rebuilt } from './stats/rebuild';
import type { Settings } from './settings';
import { migratePackedGames } from './upgrade/packed-games';

/** A command may be the first to open a database after an upgrade or a restore. */
const withArchive = <Result>(
  settings: Settings,
  migrations: string,
  work: (archive: Archive) => Promise<Result>,
): Promise<Result> =>
  withDatabase(settings, migrations, async (database) => {
    const archive = createArchive(database, Date.now);
    await migratePackedGames(archive, createLogger('info'));
    return work(archive);
  });

/** Counts every stored game again. `onProgress` hears how many are done. */
export async function rebuildStatistics(
  settings: Settings,
  onProgress: (games: number) => void,
  migrations: string = builtMigrations,
): Promise<Rebuilt> {
  const rebuilt = await withArchive(settings, migrations, ({ database }) =>
    rebuildTotals(database, onProgress),
  );
  if (!settings.DATABASE_URL)
    (await import('./database/sqlite')).checkpointAlone(sqliteFile(settings));
  return rebuilt;
}

export function administerAccounts<Result>(
  settings: Settings,
  work: (accounts: Administration) => Promise<Result>,
  migrations: string = builtMigrations,
): Promise<Result> {
  return withArchive(settings, migrations, async (archive) => {
    await prepareAccounts(archive);
    return work(createAdministration(archive));
  });
}

export const inviteToSignUp = (
  settings: Settings,
  terms: NewSignUpInvitation,
  migrations: string = builtMigrations,
): Promise<IssuedSignUpInvitation> =>
  withArchive(settings, migrations, (archive) => invite(archive, null, terms));

export const openHistorySnapshot = (
  settings: Settings,
  migrations: string = builtMigrations,
): Promise<Snapshot> => openSnapshot(settings, migrations);

export const openHistoryTarget = (
  settings: Settings,
  migrations: string = builtMigrations,
): Promise<Target> => openTarget(settings, migrations);

/** As `openHistoryTarget`, but a damaged file is set aside, and `tell` hears of what may be lost. */
export const openHistoryToReplace = (
  settings: Settings,
  tell: Tell,
  migrations: string = builtMigrations,
): Promise<Target> => openTarget(settings, migrations, tell);

export const checkHistoryLayout = (
  layout: Layout,
  migrations: string = builtMigrations,
): Promise<void> => checkLayout(layout, migrations);
