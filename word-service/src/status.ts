import { statfs } from 'node:fs/promises';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { wordsStatusInternalApi } from '@reverse-hangman/shared/routes/admin-overview';
import type { Router } from 'express';
import type { Uploads } from './lists/uploads';
import { readOutside } from './metrics';

interface Settings {
  DATA_DIR: string;
  UPLOADS_MAX_MB: number;
}

/** For the admin page. */
export const statusRoutes = (settings: Settings, uploads: Uploads, kit: Kit): Router =>
  routerFor(wordsStatusInternalApi, kit, {
    async 'GET /status/words'() {
      const disk = await statfs(settings.DATA_DIR).catch(() => null);
      return {
        outside: await readOutside(kit.metrics),
        uploadBytes: await uploads.totalBytes(),
        uploadRoomBytes: Math.round(settings.UPLOADS_MAX_MB * 2 ** 20),
        freeBytes: disk?.blocks ? disk.bavail * disk.bsize : null,
      };
    },
  });
