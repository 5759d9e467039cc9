// How the scheduled backups went, kept where every machine of the site can read it.
import { backupRunsSchema, type BackupRuns } from '../contracts/backups';
import { noteInFolder, noteInRedis, type Home, type Note } from './notes';

const name = 'backup-runs';

const noteAt = ({ redis, dataDir }: Home): Note =>
  redis ? noteInRedis(redis, name) : noteInFolder(dataDir, name);

/** By data folder. A full disk cannot take the note that says so, and the admin must still see it. */
const unwritten = new Map<string, BackupRuns>();

function runsIn(text: string | null): BackupRuns {
  try {
    return backupRunsSchema.parse(JSON.parse(text ?? ''));
  } catch {
    return { lastGood: null, lastFailed: null };
  }
}

const later = <Run extends { at: string }>(one: Run | null, other?: Run | null): Run | null =>
  other && (!one || other.at > one.at) ? other : one;

export async function readBackupRuns(home: Home): Promise<BackupRuns> {
  const written = runsIn(await noteAt(home).read());
  const own = unwritten.get(home.dataDir);
  return {
    lastGood: later(written.lastGood, own?.lastGood),
    lastFailed: later(written.lastFailed, own?.lastFailed),
  };
}

/** If this fails, the process itself still reads what it was given. */
export async function writeBackupRuns(home: Home, runs: BackupRuns): Promise<void> {
  unwritten.set(home.dataDir, runs);
  await noteAt(home).write(JSON.stringify(runs));
  unwritten.delete(home.dataDir);
}
