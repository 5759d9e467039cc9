import { randomBytes } from 'node:crypto';
import type { ListEdit } from '@reverse-hangman/shared/contracts/list-entries';
import type {
  ListOptions,
  ListPreview,
  UploadedList,
} from '@reverse-hangman/shared/contracts/word-lists';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { countSuits } from '@reverse-hangman/shared/games/word-games';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { isUploadId, uploadId } from '@reverse-hangman/shared/word-lists';
import type { Caller } from '../asker';
import { noSuchUpload } from '../catalogue';
import { inLanguage, type DictionarySource } from '../dictionary';
import { entryLinesOf } from './entry';
import type { OpenList } from './own-list';
import { readingOf, refuseOpenQuestion } from './questions';
import type { Reader } from './reader';
import { busy } from './reading-line';
import { sizeOf, type Tables } from './tables';
import type { StoredList, Upload, UploadStore } from './store/upload-store';

export interface Uploader extends Required<Caller> {
  /** Throws once their token has ended, as it may while a file is sent and read. */
  requireSession(): void;
}

export interface Uploads extends DictionarySource {
  preview(caller: Uploader, file: Buffer, options: ListOptions): Promise<ListPreview>;
  /** Gives the list that the player has already, if its name, language and entries are the same. */
  add(caller: Uploader, file: Buffer, options: ListOptions): Promise<UploadedList>;
  /** Throws `forbidden` for anybody but the uploader. `charge` is told how many bytes are to be read. */
  edit(
    caller: Uploader,
    id: string,
    edit: ListEdit,
    charge: (bytes: number) => Promise<void>,
  ): Promise<Dictionary>;
  /** For an admin, who finds a banned player's list too. */
  recordOf(id: string): Promise<Upload | null>;
  /** The newest first. */
  ownedBy(playerId: string): Promise<Dictionary[]>;
  /** Throws `forbidden` for anybody but the uploader. */
  remove(id: string, playerId: string): Promise<void>;
  removeExpired(time: number): Promise<void>;
  /** Of all uploads together. */
  totalBytes(): Promise<number>;
  removeAllOf(playerId: string): Promise<void>;
  /** All go over, though the new owner may then be over the quota. */
  handOver(fromId: string, toId: string): Promise<void>;
}

export interface UploadParts {
  store: UploadStore;
  reader: Reader;
  openList: OpenList;
  /** The room for all uploads together. */
  maxBytes: number;
  /** Counts what an address stores, and throws once it has had its share of that room. */
  takeShare: (address: string, bytes: number) => Promise<void>;
  /** A banned player's lists open for nobody. */
  isBanned: (playerId: string) => boolean;
  now: () => number;
}

const hourMs = 3_600_000;
const idleMs = limits.uploadIdleDays * 24 * hourMs;

/** A folder and its files take this much of a disk, however few the words. */
const overheadBytes = 20 * 1024;

/** A player has at most 32 edits waiting, and each try is lost only to one that has been kept. */
const mostTries = 32;

const aboutOf = ({
  id,
  name,
  language,
  wordCount,
  suits,
  revision,
  usedAt,
}: Upload): Dictionary => ({
  id,
  name,
  ...inLanguage(language),
  categories: [],
  origin: 'upload',
  wordCount,
  suits: { ...countSuits([]), ...suits },
  outside: false,
  revision,
  expiresAt: new Date(usedAt + idleMs).toISOString(),
});

const overQuota = (limit: string): ProblemError =>
  new ProblemError('forbidden', `You may keep ${limit}. Delete one of yours first.`, {
    reason: 'quota',
  });

const areAlike = (one: Upload, other: Upload): boolean =>
  one.revision === other.revision && one.name === other.name && one.language === other.language;

export function createUploads(parts: UploadParts): Uploads {
  const { store, reader, openList, maxBytes, takeShare, isBanned, now } = parts;
  const isLive = ({ usedAt }: Upload): boolean => now() < usedAt + idleMs;
  const liveOf = async (playerId: string): Promise<Upload[]> =>
    (await store.ownedBy(playerId)).filter(isLive);

  async function checkRoom(ownerId: string, bytes: number): Promise<void> {
    const owned = await liveOf(ownerId);
    if (owned.reduce((total, one) => total + one.bytes, bytes) > limits.uploadBytesPerPlayer) {
      throw overQuota(`${limits.uploadBytesPerPlayer / 2 ** 20} MB of lists`);
    }
    if ((await store.totalBytes()) + bytes > maxBytes) {
      throw new ProblemError(
        'service-unavailable',
        'This server has no room for more lists. Delete one of yours, or tell its host.',
        { reason: 'server-full' },
      );
    }
  }

  async function used(upload: Upload): Promise<Upload> {
    if (now() - upload.usedAt < hourMs) return upload;
    const usedAt = now();
    await store.markUsed(upload.id, usedAt);
    return { ...upload, usedAt };
  }

  async function keepOnce(upload: Upload, tables: Tables, caller: Uploader): Promise<Upload> {
    const twin = async (): Promise<Upload | undefined> =>
      (await liveOf(upload.ownerId)).find((other) => areAlike(other, upload));
    let share: Promise<void> | undefined;
    try {
      await store.add(upload, tables, async () => {
        if (await twin()) throw new ProblemError('service-unavailable', 'Send the list again.');
        if ((await liveOf(upload.ownerId)).length >= limits.uploadsPerPlayer)
          throw overQuota(`${limits.uploadsPerPlayer} lists`);
        await checkRoom(upload.ownerId, upload.bytes);
        await (share ??= takeShare(caller.address, upload.bytes));
        caller.requireSession();
      });
      return upload;
    } catch (refusal) {
      const kept = await twin();
      if (!kept) throw refusal;
      return used(kept);
    }
  }

  async function ownedUpload(id: string, playerId: string, deed: string): Promise<Upload> {
    const upload = await store.get(id);
    if (!upload && isUploadId(id)) throw noSuchUpload();
    if (upload?.ownerId === playerId) return upload;
    throw new ProblemError('forbidden', `Only the player who uploaded a list can ${deed} it.`);
  }

  /** Null if another edit came first. */
  async function tryEdit(
    { upload: before, tables: old }: StoredList,
    edit: ListEdit,
    caller: Uploader,
  ): Promise<Upload | null> {
    const lines = entryLinesOf(old);
    const { tables, wordCount, suits } = await reader.edit(lines, edit, before.language, caller);
    if (entryLinesOf(tables).equals(lines)) return before;

    // A revision never comes back, so nothing that was kept for an earlier one is taken for it.
    const revision = randomBytes(8).toString('hex');
    const bytes = sizeOf(tables) + overheadBytes;
    const upload = { ...before, wordCount, suits, revision, bytes };
    const growth = bytes - before.bytes;
    let share: Promise<void> | undefined;
    const isReplaced = await store.replace(before, { upload, tables }, async () => {
      if (growth > 0) await checkRoom(before.ownerId, growth);
      await (share ??= takeShare(caller.address, growth));
      caller.requireSession();
    });
    return isReplaced ? upload : null;
  }

  async function recordOf(id: string): Promise<Upload | null> {
    const upload = isUploadId(id) ? await store.get(id) : null;
    return upload && isLive(upload) ? upload : null;
  }

  return {
    recordOf,
    list: () => Promise.resolve([]),
    totalBytes: () => store.totalBytes(),
    async open(id) {
      const upload = await recordOf(id);
      if (!upload || isBanned(upload.ownerId)) return null;
      return openList(aboutOf(await used(upload)), async () => (await store.read(id)).tables);
    },
    preview: async (caller, file, options) => (await reader.read(file, options, caller)).report,
    async add(caller, file, options) {
      const { report, tables, revision } = await reader.read(file, options, caller);
      refuseOpenQuestion(report);
      const { language, wordCount, suits } = report;
      const upload = {
        id: uploadId(randomBytes(16).toString('hex')),
        ownerId: caller.player,
        name: options.name,
        language,
        wordCount,
        suits,
        revision,
        bytes: sizeOf(tables) + overheadBytes,
        createdAt: now(),
        usedAt: now(),
      };
      return { ...aboutOf(await keepOnce(upload, tables, caller)), ...readingOf(report) };
    },
    async edit(caller, id, edit, charge) {
      for (let tries = 0; tries < mostTries; tries++) {
        await ownedUpload(id, caller.player, 'edit');
        const list = await store.read(id);
        if (tries === 0) await charge(entryLinesOf(list.tables).length);
        const upload = await tryEdit(list, edit, caller);
        if (upload) return aboutOf(upload);
      }
      throw busy();
    },
    ownedBy: async (playerId) =>
      (await liveOf(playerId))
        .reverse()
        .sort((a, b) => b.createdAt - a.createdAt)
        .map(aboutOf),
    async remove(id, playerId) {
      await ownedUpload(id, playerId, 'delete');
      await store.remove(id);
    },
    async removeExpired(time) {
      await store.tidy();
      for (const { id, usedAt } of await store.all())
        if (usedAt + idleMs <= time) await store.remove(id);
    },
    async removeAllOf(playerId) {
      for (const { id } of await store.ownedBy(playerId)) await store.remove(id);
    },
    async handOver(fromId, toId) {
      for (const { id } of await store.ownedBy(fromId)) await store.setOwner(id, toId);
    },
  };
}
