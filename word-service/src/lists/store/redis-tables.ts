// A list's tables are one hash of small chunks, so that no command keeps Redis from the games.
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { noSuchUpload } from '../../catalogue';
import type { Tables } from '../tables';

const chunkBytes = 256 * 1024;

export const tablesKey = (digest: string): string => `rh:upload:{${digest}}`;

export async function writeChunks(redis: Redis, digest: string, tables: Tables): Promise<void> {
  for (const name of ['words', 'lexicon', 'spellings', 'entries'] as const) {
    const table = tables[name];
    for (let start = 0; start < table.length; start += chunkBytes) {
      await redis.hset(
        tablesKey(digest),
        `${name} ${start}`,
        table.subarray(start, start + chunkBytes),
      );
    }
    await redis.hset(tablesKey(digest), name, table.length);
  }
}

export async function readChunks(redis: Redis, digest: string): Promise<Tables> {
  async function field(name: string): Promise<Buffer> {
    const bytes = await redis.hgetBuffer(tablesKey(digest), name);
    if (!bytes) throw noSuchUpload();
    return bytes;
  }

  async function table(name: keyof Tables): Promise<Buffer> {
    const whole = Buffer.alloc(Number(String(await field(name))));
    for (let start = 0; start < whole.length;)
      start += (await field(`${name} ${start}`)).copy(whole, start);
    return whole;
  }

  const hasEntries = await redis.hexists(tablesKey(digest), 'entries');
  return {
    entries: hasEntries ? await table('entries') : Buffer.alloc(0),
    words: await table('words'),
    lexicon: await table('lexicon'),
    spellings: await table('spellings'),
  };
}
