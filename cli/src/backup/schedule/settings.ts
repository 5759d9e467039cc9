import { accessSync, constants, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { dataDirSetting } from '@reverse-hangman/shared/node/settings';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import { Cron } from 'croner';
import * as z from 'zod';
import { isDiskFull } from './failure';

/** Croner also takes a single date, and an expression that never comes true. */
function recurs(expression: string): boolean {
  try {
    const cron = new Cron(expression);
    return cron.getOnce() === null && cron.nextRun() !== null;
  } catch {
    return false;
  }
}

export const scheduleSettings = z.object({
  DATA_DIR: dataDirSetting,
  BACKUP_SCHEDULE: z
    .string()
    .trim()
    .refine(
      (text) => text === 'off' || recurs(text),
      'must be "off", or a cron expression that comes true, such as "30 3 * * *"',
    )
    .default('30 3 * * *'),
  BACKUP_KEEP: z
    .string()
    .regex(/^[1-9]\d{0,2}$/, 'must be a whole number from 1 to 999')
    .transform(Number)
    .default(7),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
});
export type ScheduleSettings = z.infer<typeof scheduleSettings>;

/** A full disk is no wrong setting, and must not keep the site from starting. */
export function requireBackupDir({ BACKUP_DIR, BACKUP_SCHEDULE }: ScheduleSettings): void {
  if (!BACKUP_DIR || BACKUP_SCHEDULE === 'off') return;
  try {
    mkdirSync(BACKUP_DIR, { recursive: true, mode: 0o700 });
    accessSync(BACKUP_DIR, constants.W_OK);
  } catch (error) {
    if (isDiskFull(error)) return;
    throw new StartupError(
      `BACKUP_DIR names ${BACKUP_DIR}, which is not a folder that can be written to (${String(errorCode(error))}).`,
    );
  }
}
