import { randomBytes } from 'node:crypto';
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
import { inLanguage, type Shelf } from '../dictionary';
import type { OpenList } from './own-list';
import { doubtIn } from './questions';
import type { Reader } from './reader';
import { sizeOf } from './tables';
import type { Upload, UploadStore } from './store/upload-store';

export interface Uploads extends Shelf {
  preview(file: Buffer, options: ListOptions): Promise<ListPreview>;
  add(ownerId: string, file: Buffer, options: ListOptions): Promise<UploadedList>;
  /** The newest first. */
  ownedBy(playerId: string): Promise<Dictionary[]>;
  /** Throws `forbidden` for anybody but the uploader. */
  remove(id: string, playerId: string): Promise<void>;
  removeExpired(): Promise<void>;
  removeAllOf(playerId: string): Promise<void>;
}

export interface UploadParts {
  store: UploadStore;
  reader: Reader;
  openList: OpenList;
  /** The room for all uploads together. */
  maxBytes: number;
  now: () => number;
}

const hourMs = 3_600_000;
const idleMs = limits.uploadIdleDays * 24 * hourMs;

/** A folder and four files take this much of a disk, however few the words. */
const overheadBytes = 20 * 1024;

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

function refuseOpenQuestion(report: ListPreview): void {
  if (!report.question) return;
  const fix =
    report.question === 'language' ? 'Give the language.' : 'Give the column to take, or "all".';
  throw new ProblemError('invalid-request', `${doubtIn(report)}. ${fix}`, {
    reason: `which-${report.question}`,
  });
}

const overQuota = (limit: string): ProblemError =>
  new ProblemError('forbidden', `You may keep ${limit}. Delete one of yours first.`, {
    reason: 'quota',
  });

export function createUploads({ store, reader, openList, maxBytes, now }: UploadParts): Uploads {
  const isLive = ({ usedAt }: Upload): boolean => now() < usedAt + idleMs;
  const liveOf = async (playerId: string): Promise<Upload[]> =>
    (await store.ownedBy(playerId)).filter(isLive);

  async function checkRoom(ownerId: string, bytes: number): Promise<void> {
    const owned = await liveOf(ownerId);
    if (owned.length >= limits.uploadsPerPlayer)
      throw overQuota(`${limits.uploadsPerPlayer} lists`);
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

  return {
    list: () => Promise.resolve([]),
    async open(id) {
      const upload = isUploadId(id) ? await store.get(id) : null;
      if (!upload || !isLive(upload)) return null;
      const usedAt = now() - upload.usedAt < hourMs ? upload.usedAt : now();
      if (usedAt !== upload.usedAt) await store.markUsed(id, usedAt);
      return openList(aboutOf({ ...upload, usedAt }), () => store.tables(id));
    },
    preview: async (file, options) => (await reader.read(file, options, 'upload')).report,
    async add(ownerId, file, options) {
      await checkRoom(ownerId, overheadBytes);
      const { report, tables, revision } = await reader.read(file, options, 'upload');
      refuseOpenQuestion(report);
      const { question, languages, columns, column, language, suits, ...reading } = report;
      const upload = {
        id: uploadId(randomBytes(16).toString('hex')),
        ownerId,
        name: options.name,
        language,
        wordCount: reading.wordCount,
        suits,
        revision,
        bytes: sizeOf(tables) + overheadBytes,
        createdAt: now(),
        usedAt: now(),
      };
      await store.add(upload, tables, () => checkRoom(ownerId, upload.bytes));
      return { ...aboutOf(upload), ...reading };
    },
    ownedBy: async (playerId) =>
      (await liveOf(playerId))
        .reverse()
        .sort((a, b) => b.createdAt - a.createdAt)
        .map(aboutOf),
    async remove(id, playerId) {
      if ((await store.get(id))?.ownerId !== playerId) {
        throw new ProblemError('forbidden', 'Only the player who uploaded a list can delete it.');
      }
      await store.remove(id);
    },
    async removeExpired() {
      await store.tidy();
      for (const upload of await store.all()) if (!isLive(upload)) await store.remove(upload.id);
    },
    async removeAllOf(playerId) {
      for (const { id } of await store.ownedBy(playerId)) await store.remove(id);
    },
  };
}
