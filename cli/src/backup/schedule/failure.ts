import type { BackupRuns } from '@reverse-hangman/shared/contracts/backups';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { NoRoom } from './folder';

type Failure = Omit<NonNullable<BackupRuns['lastFailed']>, 'at'>;

const longestDetail = 500;

export const isDiskFull = (error: unknown): boolean =>
  error instanceof NoRoom || ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(errorCode(error) ?? '');

/** What the log and the admin's page say of a backup that has failed. */
export function failureOf(error: unknown, folder: string): Failure {
  const code = errorCode(error);
  const message = error instanceof Error ? error.message : String(error);
  if (isDiskFull(error)) {
    return {
      reason: 'disk-full',
      detail: `The disk of ${folder} is too full (${code ?? message}); free some room, or set BACKUP_DIR to another disk.`,
    };
  }
  const detail = code ? `${folder} cannot be written to (${code}); check BACKUP_DIR.` : message;
  return { reason: 'other', detail: detail.slice(0, longestDetail) };
}
