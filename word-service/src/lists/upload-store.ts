import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { languageSchema } from '@reverse-hangman/shared/contracts/basics';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import * as z from 'zod';
import { draftPrefix, filesOf, readTables, removeFolder, writeFolder, type Tables } from './tables';

const format = 1;
const recordFile = 'list.json';

const recordSchema = z.object({
  id: z.string(),
  ownerId: z.string(),
  name: z.string(),
  language: languageSchema,
  wordCount: z.int(),
  suits: z.record(z.string(), z.int()),
  revision: z.string(),
  /** The room that it takes. */
  bytes: z.int(),
  createdAt: z.number(),
});

/** Times are milliseconds since 1970. */
export type Upload = z.infer<typeof recordSchema> & { usedAt: number };

export interface UploadStore {
  get(id: string): Promise<Upload | null>;
  ownedBy(playerId: string): Promise<Upload[]>;
  unusedSince(time: number): Promise<Upload[]>;
  totalBytes(): Promise<number>;
  tables(id: string): Promise<Tables>;
  add(upload: Upload, tables: Tables): Promise<void>;
  markUsed(id: string, time: number): Promise<void>;
  remove(id: string): Promise<void>;
}

/** A folder for each upload. The time of its last use is that of its record file. */
export function uploadsInFolder(root: string, logger: Logger): UploadStore {
  // An id is the key to its list, and a path may end up in a log.
  const folderOf = (id: string): string =>
    join(root, createHash('sha256').update(id).digest('hex').slice(0, 32));
  const stamp = (id: string, time: number): Promise<void> =>
    utimes(join(folderOf(id), recordFile), new Date(time), new Date(time));

  async function readRecord(name: string): Promise<Upload | null> {
    const path = join(root, name, recordFile);
    try {
      const written: unknown = JSON.parse(await readFile(path, 'utf8'));
      const record = recordSchema.extend({ format: z.literal(format) }).parse(written);
      return { ...record, usedAt: Math.round((await stat(path)).mtimeMs) };
    } catch {
      logger.warn({ path }, 'An upload is damaged, or from a newer version, and is left alone');
      return null;
    }
  }

  async function readRecords(): Promise<Map<string, Upload>> {
    const uploads = new Map<string, Upload>();
    await mkdir(root, { recursive: true, mode: 0o700 });
    for (const name of await readdir(root)) {
      if (name.startsWith(draftPrefix)) await removeFolder(join(root, name));
      const upload = /^[\da-f]{32}$/.test(name) && (await readRecord(name));
      if (upload) uploads.set(upload.id, upload);
    }
    return uploads;
  }

  let records: Promise<Map<string, Upload>> | undefined;
  const index = (): Promise<Map<string, Upload>> =>
    (records ??= readRecords().catch((error: unknown) => {
      records = undefined;
      throw error;
    }));
  const all = async (): Promise<Upload[]> => [...(await index()).values()];

  return {
    get: async (id) => (await index()).get(id) ?? null,
    ownedBy: async (playerId) => (await all()).filter(({ ownerId }) => ownerId === playerId),
    unusedSince: async (time) => (await all()).filter(({ usedAt }) => usedAt <= time),
    totalBytes: async () => (await all()).reduce((total, { bytes }) => total + bytes, 0),
    tables: (id) => readTables(folderOf(id)),
    async add(upload, tables) {
      const uploads = await index();
      const { usedAt, ...record } = upload;
      await writeFolder(folderOf(upload.id), {
        ...filesOf(tables),
        [recordFile]: JSON.stringify({ format, ...record }),
      });
      await stamp(upload.id, usedAt);
      uploads.set(upload.id, upload);
    },
    async markUsed(id, usedAt) {
      const uploads = await index();
      const upload = uploads.get(id);
      if (!upload) return;
      uploads.set(id, { ...upload, usedAt });
      await stamp(id, usedAt);
    },
    async remove(id) {
      (await index()).delete(id);
      await removeFolder(folderOf(id));
    },
  };
}
