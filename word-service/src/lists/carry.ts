// Own lists as plain files, for a backup. They are the same whichever store the uploads are in.
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { createLogger } from '@reverse-hangman/shared/node/logger';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { ProblemError } from '@reverse-hangman/shared/problems';
import * as z from 'zod';
import { isIgnored } from './host-names';
import { openUploadStore } from './store/open';
import {
  digestOf,
  makeRecord,
  recordFile,
  recordSchema,
  type UploadStore,
} from './store/upload-store';
import { filesOf, tablesFrom } from './tables';

/** Named `dictionaries/<file>` or `uploads/<digest>/<file>`. An upload's record follows its tables. */
export interface ListFile {
  name: string;
  bytes: Uint8Array;
}

interface Place {
  DATA_DIR: string;
}

const carriedRecord = recordSchema.omit({ edited: true }).extend({ usedAt: z.number() });

const storeOf = ({ DATA_DIR }: Place, redis: Redis | null): UploadStore =>
  openUploadStore(DATA_DIR, redis, createLogger('warn'));

async function* hostFiles(folder: string): AsyncIterable<ListFile> {
  for (const file of existsSync(folder) ? (await readdir(folder)).sort() : []) {
    const stats = await stat(join(folder, file)).catch(() => null);
    if (stats?.isFile() && !isIgnored(file) && stats.size <= limits.hostListBytes)
      yield { name: `dictionaries/${file}`, bytes: await readFile(join(folder, file)) };
  }
}

/** Works beside a running server. A list that is deleted meanwhile is left out. */
export async function* exportLists(place: Place, redis: Redis | null): AsyncIterable<ListFile> {
  yield* hostFiles(join(place.DATA_DIR, 'dictionaries'));

  const store = storeOf(place, redis);
  for (const { id } of await store.all()) {
    const list = await store.read(id).catch((error: unknown) => {
      if (error instanceof ProblemError && error.code === 'not-found') return null;
      throw error;
    });
    if (!list) continue;
    const { tables } = list;
    const { edited, ...upload } = list.upload;
    const record = Buffer.from(JSON.stringify({ ...makeRecord(upload), usedAt: upload.usedAt }));
    for (const [file, bytes] of Object.entries({ ...filesOf(tables), [recordFile]: record }))
      yield { name: `uploads/${digestOf(upload.id)}/${file}`, bytes };
  }
}

const damaged = (name: string): StartupError =>
  new StartupError(`The word list ${name} is damaged, or from a newer version.`);

function readCarried(name: string, bytes: Buffer): z.infer<typeof carriedRecord> {
  try {
    return carriedRecord.parse(JSON.parse(bytes.toString()));
  } catch {
    throw damaged(name);
  }
}

/** For a server that is stopped. It replaces a host's file of the same name, and leaves all else. */
export async function importLists(
  place: Place,
  redis: Redis | null,
  files: AsyncIterable<ListFile>,
): Promise<void> {
  const store = storeOf(place, redis);
  const waiting = new Map<string, Buffer>();

  async function keepHostFile(file: string, bytes: Buffer): Promise<void> {
    const folder = dataFile(place.DATA_DIR, 'dictionaries');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, file), bytes, { flush: true });
  }

  function take(name: string, otherwise?: Buffer): Buffer {
    const bytes = waiting.get(name) ?? otherwise;
    if (!bytes) throw damaged(name);
    waiting.delete(name);
    return bytes;
  }

  for await (const { name, bytes: view } of files) {
    const bytes = Buffer.from(view.buffer, view.byteOffset, view.length);
    const hostFile = /^dictionaries\/([^./\\][^/\\]*)$/.exec(name)?.[1];
    if (hostFile) await keepHostFile(hostFile, bytes);
    else if (name.startsWith('uploads/') && name.endsWith(`/${recordFile}`)) {
      const { format, ...upload } = readCarried(name, bytes);
      const tables = await tablesFrom((file, otherwise) =>
        take(`uploads/${digestOf(upload.id)}/${file}`, otherwise),
      );
      await store.add(upload, tables);
    } else waiting.set(name, bytes);
  }
  const [leftOver] = waiting.keys();
  if (leftOver !== undefined) throw damaged(leftOver);
}
