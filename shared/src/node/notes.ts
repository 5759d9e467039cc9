import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFile } from './data-dir';
import type { Redis } from './redis';
import { errorCode } from './startup-error';

/** A short text that outlives the process. It is written whole or not at all. */
export interface Note {
  read(): Promise<string | null>;
  write(text: string): Promise<void>;
  remove(): Promise<void>;
}

/** Where a process keeps things: in Redis if it has one. */
export interface Home {
  redis: Redis | null;
  dataDir: string;
}

export const noteInFolder = (dataDir: string, name: string): Note => ({
  read: () =>
    readFile(join(dataDir, name), 'utf8').catch((error: unknown) => {
      if (['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) return null;
      throw error;
    }),
  async write(text) {
    const file = dataFile(dataDir, name);
    await writeFile(`${file}.new`, text, { flush: true });
    await rename(`${file}.new`, file);
  },
  remove: () => rm(join(dataDir, name), { force: true }),
});

export const noteInRedis = (redis: Redis, name: string): Note => ({
  read: () => redis.get(`rh:notes:${name}`),
  async write(text) {
    await redis.set(`rh:notes:${name}`, text);
  },
  async remove() {
    await redis.del(`rh:notes:${name}`);
  },
});
