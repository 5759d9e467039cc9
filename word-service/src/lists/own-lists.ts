import { startChore } from '@reverse-hangman/shared/node/chore';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dataDirSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import type { Shelf } from '../dictionary';
import { watchHostFolder } from './host-folder';
import { createListOpener } from './own-list';
import { createReader } from './reader';
import { openUploadStore } from './store/open';
import { createUploads, type Uploads } from './uploads';

export const listSettings = z.object({
  DATA_DIR: dataDirSetting,
  UPLOADS_MAX_MB: z
    .string()
    .regex(/^\d{1,7}$/, 'must be a whole number of megabytes')
    .transform(Number)
    .default(1024),
});

export interface OwnLists {
  hostFolder: Shelf;
  uploads: Uploads;
  close(): Promise<void>;
}

export interface Timing {
  now: () => number;
  /** Between looks into the host's folder. */
  pollMs: number;
}

const sweepMs = 3_600_000;

export function openOwnLists(
  { DATA_DIR, UPLOADS_MAX_MB }: z.infer<typeof listSettings>,
  { dist, bundled, kit: { logger, redis } }: { dist: string; bundled: Shelf; kit: Kit },
  { now, pollMs }: Timing = { now: Date.now, pollMs: 1000 },
): OwnLists {
  const reader = createReader(dist);
  const openList = createListOpener();
  const store = openUploadStore(DATA_DIR, redis, logger);
  const uploads = createUploads({
    store,
    reader,
    openList,
    maxBytes: UPLOADS_MAX_MB * 2 ** 20,
    now,
  });
  const sweep = startChore('Removing expired uploads', sweepMs, logger, () =>
    uploads.removeExpired(),
  );
  const hostFolder = watchHostFolder({
    folder: dataFile(DATA_DIR, 'dictionaries'),
    tablesFolder: dataFile(DATA_DIR, 'dictionary-cache'),
    bundled,
    reader,
    openList,
    logger,
    pollMs,
  });
  return {
    hostFolder,
    uploads,
    async close() {
      await Promise.all([sweep.stop(), hostFolder.close()]);
      await reader.close();
    },
  };
}
