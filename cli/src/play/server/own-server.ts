import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { readSettings, type Environment } from '@reverse-hangman/shared/node/settings';
import { UnsoundData } from '@reverse-hangman/shared/node/site';
import { errorCode, StartupError } from '@reverse-hangman/shared/node/startup-error';
import { wordServiceSettings } from '@reverse-hangman/word-service';
import Database from 'libsql';
import { serve } from '../../serve/serve';
import type { Server } from './connection';

interface Claim {
  folder: string;
  release(): void;
}

/**
 * The first of DATA_DIR/terminal/1, 2 and so on that no other terminal is using. The lock is an
 * open transaction, which ends with the process however that ends.
 */
function claimFolder(dataDir: string): Claim {
  for (let number = 1; ; number++) {
    const folder = join(dataFile(dataDir, 'terminal'), String(number));
    const lock = new Database(dataFile(folder, 'terminal.lock'));
    try {
      lock.exec('BEGIN EXCLUSIVE');
      return { folder, release: () => void lock.close() };
    } catch (error) {
      lock.close();
      if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    }
  }
}

function shareWordLists(dataDir: string, folder: string): void {
  mkdirSync(join(dataDir, 'dictionaries'), { recursive: true });
  try {
    symlinkSync(join('..', '..', 'dictionaries'), join(folder, 'dictionaries'), 'junction');
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** A silent server for this machine alone. Of a host's settings it takes only those about words. */
export async function startOwnServer(environment: Environment): Promise<Server> {
  const { DATA_DIR } = readSettings(wordServiceSettings, environment);
  const claim = claimFolder(DATA_DIR);
  shareWordLists(DATA_DIR, claim.folder);
  const running = await serve({
    ...Object.fromEntries(
      Object.keys(wordServiceSettings.shape).map((name) => [name, environment[name]]),
    ),
    DATA_DIR: claim.folder,
    HOST: '127.0.0.1',
    PORT: '0',
    LOG_LEVEL: 'silent',
    RATE_LIMIT: 'off',
    BACKUP_SCHEDULE: 'off',
  }).catch((error: unknown) => {
    if (!(error instanceof UnsoundData)) throw error;
    throw new StartupError(
      `The games saved in ${claim.folder} are damaged; delete that folder to start afresh.`,
    );
  });
  return {
    url: running.url.replace(/\/$/, ''),
    identity: claim.folder,
    isOwn: true,
    async close() {
      await running.close();
      claim.release();
    },
  };
}
