import { openStore, type SiteStore } from '@reverse-hangman/game-service';
import { openHistoryTarget, type HistoryTarget } from '@reverse-hangman/history-service';
import { noteInFolder } from '@reverse-hangman/shared/node/notes';
import { connectionName, type Redis } from '@reverse-hangman/shared/node/redis';
import { siteIdName } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { livePlace } from '../command';
import type { Site } from './site';

/** A site that no server is using. */
export interface Target {
  site: Site;
  history: HistoryTarget;
  store: SiteStore;
}

/** The embedded store has a lock. In Redis, a server shows by the name of its connections. */
async function requireUnused(redis: Redis, place: string): Promise<void> {
  for (const server of 'nodes' in redis ? redis.nodes('master') : [redis]) {
    const own = await server.client('ID');
    const clients = String(await server.client('LIST')).split('\n');
    const marks = [` name=${connectionName} `, ` db=${server.options.db ?? 0} `];
    if (
      clients.some(
        (one) => !one.startsWith(`id=${own} `) && marks.every((mark) => one.includes(mark)),
      )
    )
      throw new StartupError(`A server or another command is using ${place}; stop it first.`);
  }
}

export async function withTarget(
  site: Site,
  work: (target: Target) => Promise<void>,
): Promise<void> {
  if (site.redis) await requireUnused(site.redis, livePlace(site));
  const history = await openHistoryTarget(site);
  try {
    const store = await openStore(site.DATA_DIR, site.redis);
    await work({ site, history, store }).finally(() => store.close());
  } finally {
    history.close();
  }
}

/** Makes the parts one site. With a new id, what was left behind elsewhere is no longer its own. */
export async function joinParts({ site, history, store }: Target, id: string): Promise<void> {
  await history.joinSite(id);
  await store.siteId.write(id);
  await noteInFolder(site.DATA_DIR, siteIdName).write(id);
}
