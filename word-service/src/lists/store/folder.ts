import { mkdir, readdir, readFile, rename, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { errorCode } from '@reverse-hangman/shared/node/startup-error';
import { noSuchUpload } from '../../catalogue';
import { draftPrefix, filesOf, readTables, removeFolder, writeFolder } from '../tables';
import {
  takeTurns,
  digestOf,
  makeRecord,
  parseRecord,
  readTogether,
  recordFile,
  type Upload,
  type UploadStore,
} from './upload-store';

/**
 * A folder for each upload, with the tables of an edited one in a folder named by its revision. The
 * time of its last use is that of its record file.
 */
export function uploadsInFolder(root: string, logger: Logger): UploadStore {
  const inTurn = takeTurns();
  const folderOf = (id: string): string => join(root, digestOf(id));
  const stamp = (id: string, time: number): Promise<void> =>
    utimes(join(folderOf(id), recordFile), new Date(time), new Date(time));

  async function names(): Promise<string[]> {
    await mkdir(root, { recursive: true, mode: 0o700 });
    return readdir(root);
  }

  const recordAt = (path: string): Promise<Upload | null> =>
    Promise.all([readFile(path, 'utf8'), stat(path)]).then(
      ([text, { mtimeMs }]) => parseRecord(text, Math.round(mtimeMs)),
      (error: unknown) => {
        if (errorCode(error) === 'ENOENT') return null;
        throw error;
      },
    );

  async function readRecord(name: string): Promise<Upload | null> {
    const path = join(root, name, recordFile);
    const upload = await recordAt(path).catch(() => null);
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

  const homeOf = ({ id, edited, revision }: Upload): string =>
    edited ? join(folderOf(id), revision) : folderOf(id);

  async function rewriteRecord(upload: Upload): Promise<void> {
    const draft = join(root, draftPrefix + digestOf(upload.id));
    const usedAt = new Date(upload.usedAt);
    await writeFile(draft, JSON.stringify(makeRecord(upload)), { flush: true });
    await utimes(draft, usedAt, usedAt);
    await rename(draft, join(folderOf(upload.id), recordFile));
    (await index()).set(upload.id, upload);
  }

  /** Those that an edit has replaced, or that one which was cut short has left. */
  async function removeOtherTables({ id, edited, revision }: Upload): Promise<void> {
    for (const found of await readdir(folderOf(id), { withFileTypes: true }).catch(() => [])) {
      const isInUse = edited ? [recordFile, revision].includes(found.name) : found.isFile();
      if (!isInUse) await removeFolder(join(folderOf(id), found.name));
    }
  }

  return {
    all,
    get: async (id) => (await index()).get(id) ?? null,
    ownedBy: async (playerId) => (await all()).filter(({ ownerId }) => ownerId === playerId),
    totalBytes: async () => (await all()).reduce((total, { bytes }) => total + bytes, 0),
    // From the disk, since a backup reads beside the server that edits.
    read: (id) =>
      readTogether(
        () => recordAt(join(folderOf(id), recordFile)),
        (upload) =>
          readTables(homeOf(upload)).catch((error: unknown) => {
            throw errorCode(error) === 'ENOENT' ? noSuchUpload() : error;
          }),
      ),
    replace: (before, { upload, tables }, admit) =>
      inTurn(async () => {
        const kept = (await index()).get(before.id);
        if (kept?.revision !== before.revision || kept.ownerId !== before.ownerId) return false;
        await admit?.();
        const after = { ...upload, edited: true } as const;
        await writeFolder(homeOf(after), filesOf(tables));
        await rewriteRecord(after);
        await removeOtherTables(after);
        return true;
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
        const upload = (await index()).get(id);
        if (upload) await rewriteRecord({ ...upload, ownerId });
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
        for (const upload of await all()) await removeOtherTables(upload);
      }),
  };
}
