import { createHash } from 'node:crypto';
import { languageSchema } from '@reverse-hangman/shared/contracts/basics';
import * as z from 'zod';
import { noSuchUpload } from '../../catalogue';
import type { Tables } from '../tables';

export const recordFile = 'list.json';

/** An upload as it is written down. */
export const recordSchema = z.object({
  format: z.literal([1, 2]),
  id: z.string(),
  ownerId: z.string(),
  name: z.string(),
  language: languageSchema,
  wordCount: z.int(),
  suits: z.record(z.string(), z.int()),
  revision: z.string(),
  /** Whether its tables are kept under its revision. Format 1 knows no such list. */
  edited: z.literal(true).optional(),
  /** The room that it takes. */
  bytes: z.int(),
  createdAt: z.number(),
});

/** Times are milliseconds since 1970. */
export type Upload = Omit<z.infer<typeof recordSchema>, 'format'> & { usedAt: number };

export const makeRecord = (upload: Upload): z.infer<typeof recordSchema> =>
  recordSchema.parse({ ...upload, format: upload.edited ? 2 : 1 });

/** Null for one that is damaged, or from a newer version. */
export function parseRecord(text: string, usedAt: number): Upload | null {
  try {
    const { format, ...record } = recordSchema.parse(JSON.parse(text));
    return { ...record, usedAt };
  } catch {
    return null;
  }
}

/** An id is the key to its list, and the name of a folder or a Redis key may end up in a log. */
export const digestOf = (id: string): string =>
  createHash('sha256').update(id).digest('hex').slice(0, 32);

export interface StoredList {
  upload: Upload;
  tables: Tables;
}

/** A record with the tables that belong to it, though an edit may replace both meanwhile. */
export async function readTogether(
  record: () => Promise<Upload | null>,
  tablesOf: (upload: Upload) => Promise<Tables>,
): Promise<StoredList> {
  for (let upload = await record(); upload;) {
    const tables = tablesOf(upload);
    await Promise.allSettled([tables]);
    const latest = await record();
    if (latest?.revision === upload.revision) return { upload: latest, tables: await tables };
    upload = latest;
  }
  throw noSuchUpload();
}

export interface UploadStore {
  get(id: string): Promise<Upload | null>;
  all(): Promise<Upload[]>;
  ownedBy(playerId: string): Promise<Upload[]>;
  totalBytes(): Promise<number>;
  /** Throws `not-found` for a list that has gone. */
  read(id: string): Promise<StoredList>;
  /**
   * Keeps a list whole or not at all, and changes nothing if it is there already. `admit` throws to
   * refuse it. It may be asked several times, and no list is added between its last look and this one.
   */
  add(upload: Upload, tables: Tables, admit?: () => Promise<void>): Promise<void>;
  /**
   * Puts an edited list in the place of `before`, whole or not at all. False if that has gone, or has
   * another revision or owner by now. The new revision is one that the list has never had.
   */
  replace(before: Upload, after: StoredList, admit?: () => Promise<void>): Promise<boolean>;
  markUsed(id: string, time: number): Promise<void>;
  setOwner(id: string, playerId: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Removes what a crash has left of lists that were on their way in or out. */
  tidy(): Promise<void>;
}

/** Gives a function that runs each piece of work after the one before has ended. */
export function takeTurns(): <Value>(work: () => Promise<Value>) => Promise<Value> {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = latest.then(work);
    latest = done.catch(() => null);
    return done;
  };
}
