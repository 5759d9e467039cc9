import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { liveStatusInternalApi } from '@reverse-hangman/shared/routes/admin-overview';
import type { Router } from 'express';
import type { Store } from './store/store';

interface Parts {
  store: Store;
  dataDir: string;
  countRooms: () => Promise<number>;
}

const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

/** A hosted Redis may refuse `INFO`. */
async function bytesInRedis(redis: Redis): Promise<number | null> {
  const nodes = 'nodes' in redis ? redis.nodes('master') : [redis];
  const reports = await Promise.all(nodes.map((node) => node.info('memory').catch(() => '')));
  return sum(reports.map((report) => Number(/^used_memory:(\d+)/m.exec(report)?.[1]))) || null;
}

async function bytesInFolder(dataDir: string): Promise<number> {
  const files = await Promise.all(
    ['games.sqlite', 'games.sqlite-wal'].map((name) => stat(join(dataDir, name)).catch(() => null)),
  );
  return sum(files.map((file) => file?.size ?? 0));
}

/** For the admin page. */
export const statusRoutes = ({ store, dataDir, countRooms }: Parts, kit: Kit): Router =>
  routerFor(liveStatusInternalApi, kit, {
    async 'GET /status/games'() {
      const [counts, rooms, bytes] = await Promise.all([
        store.counts(),
        countRooms(),
        kit.redis ? bytesInRedis(kit.redis) : bytesInFolder(dataDir),
      ]);
      return { ...counts, rooms, bytes };
    },
  });
