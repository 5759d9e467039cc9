import { statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { ProblemError } from '../problems';
import { DiskFault } from './disk-fault';
import { UnsoundData } from './site';
import { patrolFile } from './sqlite-patrol';
import { errorCode, StartupError } from './startup-error';

const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '');

/** The codes that speak of the disk's condition, and not of the write. */
const blamesDisk = (error: unknown): boolean =>
  /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(errorCode(error) ?? '');

/** A restore reads the latest bans, passwords and deletions from the history that it replaces. */
export const damagedFile = (file: string): UnsoundData =>
  new UnsoundData(
    `${file} is damaged`,
    basename(file) === 'history.sqlite'
      ? 'leave it in place for a restore or else move it away, and then'
      : 'move it away, and then',
  );

/** For a start or a command: the sentence for a failure on a file. */
export function refusalFor(error: unknown, file: string): StartupError {
  if (error instanceof StartupError) return error;
  if (isDamage(error)) return damagedFile(file);
  const hint = blamesDisk(error) ? '; its disk may be full, or files limited in size' : '';
  return new StartupError(`${file} cannot be used (${(error as Error).message})${hint}.`);
}

/** Remembers what has gone wrong with an open file, since a small probe would succeed beside it. */
export interface FileWatch {
  /** Takes note of a failure, and gives what is to be thrown for it. */
  note: (error: unknown) => unknown;
  /** The last failure that was the file's or the disk's, unless that has passed. */
  fault(): unknown;
  /** Fails for good after damage. After a refused write, it fails until a large one succeeds. */
  check(run: (statement: string) => Promise<unknown>): Promise<void>;
}

const ballastBytes = 256 * 1024;

export function watchFile(file: string): FileWatch {
  const { ino } = statSync(file);
  let fault: unknown = null;

  const problem = (what: string, cause?: unknown): ProblemError =>
    new ProblemError('service-unavailable', `The server's ${basename(file)} ${what}.`, { cause });

  function note(error: unknown): unknown {
    if (!isDamage(error) && !blamesDisk(error)) return error;
    if (!isDamage(fault)) fault = error;
    return isDamage(error) ? problem('is damaged', error) : new DiskFault(error);
  }

  const patrol = patrolFile(file, () => note({ code: 'SQLITE_CORRUPT' }));

  return {
    note,
    fault: () => fault,
    async check(run) {
      // SQLite would go on writing to a file that has been deleted.
      const found = await stat(file).catch(() => null);
      if (found?.ino !== ino || found.size === 0) throw problem('has been removed or emptied');
      patrol();
      if (fault === null) return;
      if (isDamage(fault)) throw note(fault);
      const before = fault;
      try {
        await run('DROP TABLE IF EXISTS _ballast');
        await run(`CREATE TABLE _ballast AS SELECT zeroblob(${ballastBytes})`);
        await run('DROP TABLE _ballast');
      } catch {
        throw note(fault);
      }
      if (fault === before) fault = null;
    },
  };
}
