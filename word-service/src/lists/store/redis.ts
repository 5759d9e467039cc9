import { defineScript, type Redis, type Script } from '@reverse-hangman/shared/node/redis';
import { durability } from '@reverse-hangman/shared/node/redis-durability';
import { takeTurns } from './in-turn';
import { readChunks, tablesKey, writeChunks } from './redis-tables';
import { digestOf, makeRecord, parseRecord, type Upload, type UploadStore } from './upload-store';

// The index has one hash tag, so that a script can change all of it. The tables go to any shard.
/** By digest. */
const records = 'rh:{uploads}:records';
const usedAt = 'rh:{uploads}:used';
/** `bytes` of all lists, and how many were ever `added`. */
const totals = 'rh:{uploads}:totals';
/** Digests whose tables have no record, each with the time from which they may be removed. */
const loose = 'rh:{uploads}:loose';
const ownedKey = (playerId: string): string => `rh:{uploads}:owner:${playerId}`;
const keysFor = ({ ownerId }: Upload): string[] => [
  records,
  usedAt,
  totals,
  loose,
  ownedKey(ownerId),
];

const longestWriteMs = 3_600_000;

/** Gives 0 if another list has been added since the caller looked. */
const addScript = defineScript<0 | 1>(`
local digest, record, used, bytes, added = unpack(ARGV)
if (redis.call('HGET', KEYS[3], 'added') or '') ~= added then return 0 end
redis.call('ZREM', KEYS[4], digest)
if redis.call('HSETNX', KEYS[1], digest, record) == 0 then return 1 end
redis.call('HSET', KEYS[2], digest, used)
redis.call('HINCRBY', KEYS[3], 'bytes', bytes)
redis.call('HINCRBY', KEYS[3], 'added', 1)
redis.call('SADD', KEYS[5], digest)
return 1`);

const removeScript = defineScript(`
local digest, change = unpack(ARGV)
if redis.call('HDEL', KEYS[1], digest) == 0 then return end
redis.call('HDEL', KEYS[2], digest)
redis.call('HINCRBY', KEYS[3], 'bytes', change)
redis.call('ZADD', KEYS[4], 0, digest)
redis.call('SREM', KEYS[5], digest)`);

const ownerScript = defineScript(`
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then return end
if redis.call('SMOVE', KEYS[2], KEYS[3], ARGV[1]) == 1 then redis.call('HSET', KEYS[1], unpack(ARGV)) end`);

const markScript = defineScript(`
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then redis.call('HSET', KEYS[1], unpack(ARGV)) end`);

export function uploadsInRedis(redis: Redis, now: () => number = Date.now): UploadStore {
  const inTurn = takeTurns();
  const durable = durability(redis);
  const change = (
    script: Script<unknown>,
    upload: Upload,
    ...rest: (string | number)[]
  ): Promise<unknown> => script(redis, keysFor(upload), [digestOf(upload.id), ...rest]);

  async function read(digests: string[]): Promise<Upload[]> {
    if (digests.length === 0) return [];
    const [texts, times] = await Promise.all([
      redis.hmget(records, ...digests),
      redis.hmget(usedAt, ...digests),
    ]);
    return texts.flatMap(
      (text, nth) => (text && times[nth] ? parseRecord(text, Number(times[nth])) : null) ?? [],
    );
  }
  const get = async (id: string): Promise<Upload | null> => (await read([digestOf(id)]))[0] ?? null;

  async function dropTables(digest: string): Promise<void> {
    await redis.unlink(tablesKey(digest));
    await redis.zrem(loose, digest);
  }

  async function enter(upload: Upload, admit?: () => Promise<void>): Promise<void> {
    const record = JSON.stringify(makeRecord(upload));
    for (;;) {
      const added = (await redis.hget(totals, 'added')) ?? '';
      await admit?.().catch(async (refusal: unknown) => {
        await dropTables(digestOf(upload.id));
        throw refusal;
      });
      if (await change(addScript, upload, record, upload.usedAt, upload.bytes, added)) return;
    }
  }

  return {
    get,
    async all() {
      const uploads = new Map<string, Upload>();
      let cursor = '0';
      do {
        const [next, pairs] = await redis.hscan(usedAt, cursor, 'COUNT', 200);
        const digests = pairs.filter((_text, nth) => nth % 2 === 0);
        for (const upload of await read(digests)) uploads.set(upload.id, upload);
        cursor = next;
      } while (cursor !== '0');
      return [...uploads.values()];
    },
    ownedBy: async (playerId) => read(await redis.smembers(ownedKey(playerId))),
    totalBytes: async () => Number(await redis.hget(totals, 'bytes')),
    tables: (id) => readChunks(redis, digestOf(id)),
    add: (upload, tables, admit) =>
      inTurn(async () => {
        if (await get(upload.id)) return;
        // A list that has no room must not take any, even for a moment.
        await admit?.();
        await redis.zadd(loose, now() + longestWriteMs, digestOf(upload.id));
        await writeChunks(redis, digestOf(upload.id), tables);
        await durable.ofWrite(tablesKey(digestOf(upload.id)));
        await enter(upload, admit);
        await durable.ofWrite(records);
      }),
    async markUsed(id, time) {
      await markScript(redis, [usedAt], [digestOf(id), time]);
    },
    async setOwner(id, ownerId) {
      const upload = await get(id);
      if (!upload) return;
      await ownerScript(
        redis,
        [records, ownedKey(upload.ownerId), ownedKey(ownerId)],
        [digestOf(id), JSON.stringify(makeRecord({ ...upload, ownerId }))],
      );
    },
    async remove(id) {
      const upload = await get(id);
      if (!upload) return;
      await change(removeScript, upload, -upload.bytes);
      await dropTables(digestOf(id));
    },
    async tidy() {
      for (const digest of await redis.zrangebyscore(loose, 0, now())) await dropTables(digest);
    },
  };
}
