import { mkdir, readdir, readFile, rename, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { noSuchUpload } from '../../catalogue';
import { draftPrefix, filesOf, readTables, removeFolder, writeFolder } from '../tables';
import { takeTurns } from './in-turn';
import {
  digestOf,
  makeRecord,
  parseRecord,
  recordFile,
  type Upload,
  type UploadStore,
} from './upload-store';

/** A folder for each upload. The time of its last use is that of its record file. */
export function uploadsInFolder(root: string, logger: Logger): UploadStore {
  const inTurn = takeTurns();
  const folderOf = (id: string): string => join(root, digestOf(id));
  const stamp = (id: string, time: number): Promise<void> =>
    utimes(join(folderOf(id), recordFile), new Date(time), new Date(time));

  async function names(): Promise<string[]> {
    await mkdir(root, { recursive: true, mode: 0o700 });
    return readdir(root);
  }

  async function readRecord(name: string): Promise<Upload | null> {
    const path = join(root, name, recordFile);
    const upload = await Promise.all([readFile(path, 'utf8'), stat(path)]).then(
      ([text, { mtimeMs }]) => parseRecord(text, Math.round(mtimeMs)),
      () => null,
    );
    if (!upload)
      logger.warn({ path }, 'An upload is damaged, or from a newer version, and is left alone');
    return upload;
  }

  async function readRecords(): Promise<Map<string, Upload>> {
    const uploads = new Map<string, Upload>();
    for (const name of await names()) {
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
    all,
    get: async (id) => (await index()).get(id) ?? null,
    ownedBy: async (playerId) => (await all()).filter(({ ownerId }) => ownerId === playerId),
    totalBytes: async () => (await all()).reduce((total, { bytes }) => total + bytes, 0),
    tables: (id) =>
      readTables(folderOf(id)).catch((error: unknown) => {
        throw errorCode(error) === 'ENOENT' ? noSuchUpload() : error;
      }),
    add: (upload, tables, admit) =>
      inTurn(async () => {
        const uploads = await index();
        if (uploads.has(upload.id)) return;
        await admit?.();
        await writeFolder(folderOf(upload.id), {
          ...filesOf(tables),
          [recordFile]: JSON.stringify(makeRecord(upload)),
        });
        await stamp(upload.id, upload.usedAt);
        uploads.set(upload.id, upload);
      }),
    async markUsed(id, usedAt) {
      const uploads = await index();
      const upload = uploads.get(id);
      if (!upload) return;
      uploads.set(id, { ...upload, usedAt });
      await stamp(id, usedAt);
    },
    setOwner: (id, ownerId) =>
      inTurn(async () => {
        const uploads = await index();
        const upload = uploads.get(id);
        if (!upload) return;
        const draft = join(root, draftPrefix + digestOf(id));
        const usedAt = new Date(upload.usedAt);
        await writeFile(draft, JSON.stringify(makeRecord({ ...upload, ownerId })), { flush: true });
        await utimes(draft, usedAt, usedAt);
        await rename(draft, join(folderOf(id), recordFile));
        uploads.set(id, { ...upload, ownerId });
      }),
    remove: (id) =>
      inTurn(async () => {
        (await index()).delete(id);
        await removeFolder(folderOf(id));
      }),
    tidy: () =>
      inTurn(async () => {
        for (const name of await names())
          if (name.startsWith(draftPrefix)) await removeFolder(join(root, name));
      }),
  };
}
