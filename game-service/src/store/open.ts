import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { openEmbeddedStore } from './embedded/store';
import type { Store } from './store';

export function openStore(dataDir: string, redis: Redis | null): Promise<Store> {
  if (redis) throw new StartupError('REDIS_URL must not be set: live games are kept in DATA_DIR.');
  return Promise.resolve(openEmbeddedStore(dataFile(dataDir, 'games.sqlite')));
}
