// What both SQLite files are opened with.
import Database from 'libsql';
import { damagedFile } from './sqlite-faults';
import { errorCode, StartupError } from './startup-error';

/** On macOS a plain `fsync` leaves the data in the drive's cache. */
export const durably =
  'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;';

/**
 * Keeps other servers off a file, until the function that it gives is called. An open transaction on
 * an empty database is a lock that works on every platform and ends with the process.
 */
export function lockFile(file: string): () => void {
  const holder = new Database(`${file}.lock`);
  try {
    holder.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    holder.close();
    if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    throw new StartupError(
      `Another server is using ${file}; stop it, or give this one its own DATA_DIR.`,
    );
  }
  return () => void holder.close();
}

/** Reads every page, so it is for a process that serves nobody yet. */
export function requireSound(database: Database.Database, file: string): void {
  const [[verdict]] = database.prepare('PRAGMA quick_check(1)').raw().all() as [[string]];
  if (verdict !== 'ok') throw damagedFile(file);
}
