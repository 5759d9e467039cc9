import { defineScript, type Redis } from '@reverse-hangman/shared/node/redis';
import { durability } from '@reverse-hangman/shared/node/redis-durability';
import type { Tables } from '../tables';
import { readChunks, tablesKey, writeChunks } from './redis-tables';
import {
  takeTurns,
  digestOf,
  makeRecord,
  parseRecord,
  readTogether,
  type Upload,
  type UploadStore,
} from './upload-store';

// The index has one hash tag, so that a script can change all of it. The tables go to any shard.
/** By digest. */
const records = 'rh:{uploads}:records';
const usedAt = 'rh:{uploads}:used';
/** `bytes` of all lists, and how often one was `added` or edited. */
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

/** An edited list has its tables under a digest of their own, so that a record switches them at once. */
const homeOf = ({ id, edited, revision }: Upload): string =>
  digestOf(edited ? `${id} ${revision}` : id);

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

/** Begins a script that gives 0 unless the record is still of the revision and owner that were seen. */
const ifAsSeen = `
local digest, revision, owner = unpack(ARGV)
local kept = redis.call('HGET', KEYS[1], digest)
if not kept then return 0 end
kept = cjson.decode(kept)
if kept.revision ~= revision or kept.ownerId ~= owner then return 0 end`;

const replaceScript = defineScript<0 | 1>(`${ifAsSeen}
local record, growth, added, old, new = unpack(ARGV, 4)
if (redis.call('HGET', KEYS[3], 'added') or '') ~= added then return 0 end
redis.call('HSET', KEYS[1], digest, record)
redis.call('HINCRBY', KEYS[3], 'bytes', growth)
redis.call('HINCRBY', KEYS[3], 'added', 1)
redis.call('ZREM', KEYS[4], new)
redis.call('ZADD', KEYS[4], 0, old)
return 1`);

const removeScript = defineScript<0 | 1>(`${ifAsSeen}
local change, home = unpack(ARGV, 4)
redis.call('HDEL', KEYS[1], digest)
redis.call('HDEL', KEYS[2], digest)
redis.call('HINCRBY', KEYS[3], 'bytes', change)
redis.call('ZADD', KEYS[4], 0, home)
redis.call('SREM', KEYS[5], digest)
return 1`);

const ownerScript = defineScript<0 | 1>(`${ifAsSeen}
if redis.call('SMOVE', KEYS[2], KEYS[3], digest) == 1 then redis.call('HSET', KEYS[1], digest, ARGV[4]) end
return 1`);

const asSeen = ({ id, revision, ownerId }: Upload): string[] => [digestOf(id), revision, ownerId];

const markScript = defineScript(`
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then redis.call('HSET', KEYS[1], unpack(ARGV)) end`);

export function uploadsInRedis(redis: Redis, now: () => number = Date.now): UploadStore {
  const inTurn = takeTurns();
  const durable = durability(redis);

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
      const args = [digestOf(upload.id), record, upload.usedAt, upload.bytes, added];
      if (await addScript(redis, keysFor(upload), args)) return;
    }
  }

  async function writeLoose(upload: Upload, tables: Tables): Promise<void> {
    await redis.zadd(loose, now() + longestWriteMs, homeOf(upload));
    await writeChunks(redis, homeOf(upload), tables);
    await durable.ofWrite(tablesKey(homeOf(upload)));
  }

  async function switchOver(
    before: Upload,
    after: Upload,
    admit?: () => Promise<void>,
  ): Promise<boolean> {
    const change = [JSON.stringify(makeRecord(after)), after.bytes - before.bytes];
    for (;;) {
      const added = (await redis.hget(totals, 'added')) ?? '';
      const kept = await get(before.id);
      // A script that is sent again after a broken connection finds its own work.
      if (kept?.revision === after.revision) return true;
      if (kept?.revision !== before.revision || kept.ownerId !== before.ownerId) return false;
      await admit?.().catch(async (refusal: unknown) => {
        await dropTables(homeOf(after));
        throw refusal;
      });
      const args = [...asSeen(before), ...change, added, homeOf(before), homeOf(after)];
      if (await replaceScript(redis, keysFor(before), args)) return true;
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
    read: (id) =>
      readTogether(
        () => get(id),
        (upload) => readChunks(redis, homeOf(upload)),
      ),
    add: (upload, tables, admit) =>
      inTurn(async () => {
        if (await get(upload.id)) return;
        // A list that has no room must not take any, even for a moment.
        await admit?.();
        await writeLoose(upload, tables);
        await enter(upload, admit);
        await durable.ofWrite(records);
      }),
    replace: (before, { upload, tables }, admit) =>
      inTurn(async () => {
        const after = { ...upload, edited: true } as const;
        await admit?.();
        await writeLoose(after, tables);
        const isReplaced = await switchOver(before, after, admit);
        if (isReplaced) await durable.ofWrite(records);
        await dropTables(homeOf(isReplaced ? before : after));
        return isReplaced;
      }),
    async markUsed(id, time) {
      await markScript(redis, [usedAt], [digestOf(id), time]);
    },
    async setOwner(id, ownerId) {
      for (let upload = await get(id); upload; upload = await get(id)) {
        const keys = [records, ownedKey(upload.ownerId), ownedKey(ownerId)];
        const record = JSON.stringify(makeRecord({ ...upload, ownerId }));
        if (await ownerScript(redis, keys, [...asSeen(upload), record])) return;
      }
    },
    async remove(id) {
      for (let upload = await get(id); upload; upload = await get(id)) {
        const args = [...asSeen(upload), -upload.bytes, homeOf(upload)];
        if (await removeScript(redis, keysFor(upload), args)) return dropTables(homeOf(upload));
      }
    },
    async tidy() {
      for (const digest of await redis.zrangebyscore(loose, 0, now())) await dropTables(digest);
    },
  };
}
