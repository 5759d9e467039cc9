import { runService } from '@reverse-hangman/shared/node/process';
import { Router } from 'express';
import { scheduleBackups } from './schedule';
import { requireBackupDir, scheduleSettings } from './settings';

/** The schedule as a process of its own, which answers the routes for monitoring and no others. */
export const runSchedule = (): Promise<void> =>
  runService('The schedule of backups', scheduleSettings, (settings, kit) => {
    requireBackupDir(settings);
    const backups = scheduleBackups(settings, kit, process.env);
    return { routes: Router(), close: () => backups.stop() };
  });
