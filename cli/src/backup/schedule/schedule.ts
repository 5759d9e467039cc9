import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BackupRuns } from '@reverse-hangman/shared/contracts/backups';
import { readBackupRuns, writeBackupRuns } from '@reverse-hangman/shared/node/backup-runs';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import { Cron } from 'croner';
import { copyOfSite, Interrupted } from './copier';
import { failureOf } from './failure';
import { addBackup, dropOldBackups } from './folder';
import type { ScheduleSettings } from './settings';
import { dueAt } from './timing';
import { inTurn } from './turn';

/** Timers stand still while a machine sleeps, so the clock is read again this often. */
const lookMs = 60_000;
const pauseMs = 1000;

/** Makes backups until it is stopped. `environment` tells the command `backup` where the site is. */
export function scheduleBackups(
  settings: ScheduleSettings,
  { logger, redis }: Pick<Kit, 'logger' | 'redis'>,
  environment: Environment,
): Pick<Job, 'stop'> {
  if (settings.BACKUP_SCHEDULE === 'off') return { stop: () => Promise.resolve() };
  const cron = new Cron(settings.BACKUP_SCHEDULE);
  const folder = settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups');
  const home = { redis, dataDir: settings.DATA_DIR };
  const startedAt = Date.now();
  const msToWait = (runs: BackupRuns): number =>
    dueAt(cron, runs, startedAt, Date.now()) - Date.now();

  async function backUp(stopping: AbortSignal): Promise<Partial<BackupRuns>> {
    try {
      const made = await addBackup(folder, new Date(), copyOfSite(environment, stopping));
      await dropOldBackups(made.file, settings.BACKUP_KEEP).catch((error: unknown) =>
        logger.warn({ err: error }, 'An old backup could not be deleted'),
      );
      logger.info(made, 'The scheduled backup is made');
      return { lastGood: { at: new Date().toISOString(), ...made } };
    } catch (error) {
      if (error instanceof Interrupted) return {};
      const failure = failureOf(error, folder);
      logger.error(`The scheduled backup failed, and the earlier ones are kept. ${failure.detail}`);
      return { lastFailed: { at: new Date().toISOString(), ...failure } };
    }
  }

  async function backUpIfStillDue(stopping: AbortSignal): Promise<void> {
    const runs = await readBackupRuns(home);
    if (msToWait(runs) > 0) return;
    await writeBackupRuns(home, { ...runs, ...(await backUp(stopping)) }).catch((error: unknown) =>
      logger.warn({ err: error }, 'The outcome of a backup could not be noted'),
    );
  }

  // The loop ends when Redis is away, and the job then begins it again.
  return startJob('Scheduling backups', lookMs, logger, async (stopping) => {
    while (!stopping.aborted) {
      const ms = msToWait(await readBackupRuns(home));
      if (ms <= 0) await inTurn(redis, () => backUpIfStillDue(stopping));
      const waitMs = ms > 0 ? Math.min(ms, lookMs) : pauseMs;
      await sleep(waitMs, null, { signal: stopping }).catch(() => null);
    }
  });
}
