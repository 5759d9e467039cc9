import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { startJob } from '@reverse-hangman/shared/node/job';
import { doubtClock } from '@reverse-hangman/shared/node/clock-doubt';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dataDirSetting } from '@reverse-hangman/shared/node/settings';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import * as z from 'zod';
import type { DictionarySource } from '../dictionary';
import { watchHostFolder } from './host-folder';
import { createListOpener } from './own-list';
import { createReader } from './reader';
import { openUploadStore } from './store/open';
import { createUploads, type UploadParts, type Uploads } from './uploads';

export const listSettings = z.object({
  DATA_DIR: dataDirSetting,
  UPLOADS_MAX_MB: z
    .string()
    .regex(/^\d{1,7}$/, 'must be a whole number of megabytes')
    .transform(Number)
    .default(1024),
});

export interface OwnLists {
  hostFolder: DictionarySource;
  uploads: Uploads;
  close(): Promise<void>;
}

export interface Timing {
  now: () => number;
  /** Between looks into the host's folder. */
  pollMs: number;
}

interface OwnListParts extends Pick<UploadParts, 'isBanned'> {
  dist: string;
  bundled: DictionarySource;
  kit: Kit;
}

const sweepMs = 3_600_000;
/** Up to this, a list counts against no share, so that one pupil cannot stop a class's own. */
const smallListBytes = 64 * 1024;

/** Guests are free to make, so a player's quota alone would let one address fill the server. */
export function shareRoom(maxBytes: number, kit: Kit): UploadParts['takeShare'] {
  const share = Math.max(maxBytes / 4, limits.uploadBytesPerPlayer);
  const throttle = createThrottle(kit.counters, 'big lists from this address', share, dayMs);
  return async (address, bytes) => {
    if (kit.rateLimited && bytes > smallListBytes) await throttle.take(address, bytes);
  };
}

export function openOwnLists(
  { DATA_DIR, UPLOADS_MAX_MB }: z.infer<typeof listSettings>,
  { dist, bundled, kit, isBanned }: OwnListParts,
  { now, pollMs }: Timing = { now: Date.now, pollMs: 1000 },
): OwnLists {
  const { logger, redis } = kit;
  const reader = createReader(dist);
  const openList = createListOpener();
  const store = openUploadStore(DATA_DIR, redis, logger);
  const maxBytes = UPLOADS_MAX_MB * 2 ** 20;
  const uploads = createUploads({
    store,
    reader,
    openList,
    maxBytes,
    takeShare: shareRoom(maxBytes, kit),
    isBanned,
    now,
  });
  const keptMs = limits.uploadIdleDays * dayMs;
  const safeTime = doubtClock({ redis, dataDir: DATA_DIR }, 'uploads', keptMs, { now });
  const sweep = startJob('Removing expired uploads', sweepMs, logger, async () =>
    uploads.removeExpired(await safeTime()),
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
