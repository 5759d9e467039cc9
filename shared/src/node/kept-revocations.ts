import { appendFile, readFile, rename, writeFile } from 'node:fs/promises';
import type { Redis } from './redis';
import { errorCode } from './startup-error';

/** A copy of history-service's list, for a start while that is down. */
export interface KeptRevocations {
  read(): Promise<string[]>;
  add(keys: string[]): Promise<void>;
  replace(keys: string[]): Promise<void>;
}

/** A key a line. Each begins with its line break, so that a write cut short spoils no later one. */
export function revocationsInFile(path: string): KeptRevocations {
  const lines = (keys: string[]): string => keys.map((key) => `\n${key}`).join('');
  return {
    async read() {
      const text = await readFile(path, 'utf8').catch((error: unknown) => {
        if (errorCode(error) === 'ENOENT') return '';
        throw error;
      });
      return text.split('\n').filter(Boolean);
    },
    add: (keys) => appendFile(path, lines(keys), { flush: true }),
    async replace(keys) {
      await writeFile(`${path}.new`, lines(keys), { mode: 0o600, flush: true });
      await rename(`${path}.new`, path);
    },
  };
}

const key = 'rh:revocations';
const atOnce = 1000;

export function revocationsInRedis(redis: Redis): KeptRevocations {
  async function inBatches(command: 'sadd' | 'srem', keys: string[]): Promise<void> {
    for (let start = 0; start < keys.length; start += atOnce)
      await redis[command](key, keys.slice(start, start + atOnce));
  }

  async function read(): Promise<string[]> {
    const keys: string[] = [];
    let cursor = '0';
    do {
      const [next, some] = await redis.sscan(key, cursor, 'COUNT', atOnce);
      keys.push(...some);
      cursor = next;
    } while (cursor !== '0');
    return keys;
  }

  return {
    read,
    add: (keys) => inBatches('sadd', keys),
    async replace(keys) {
      const wanted = new Set(keys);
      const stale = (await read()).filter((one) => !wanted.has(one));
      await inBatches('sadd', keys);
      await inBatches('srem', stale);
    },
  };
}
