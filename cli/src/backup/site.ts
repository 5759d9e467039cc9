import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openStore, type Store } from '@reverse-hangman/game-service';
import {
  historyServiceSettings,
  openHistoryTarget,
  openHistoryToReplace,
  type HistoryTarget,
} from '@reverse-hangman/history-service';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { createLogger } from '@reverse-hangman/shared/node/logger';
import { noteInFolder, type Home } from '@reverse-hangman/shared/node/notes';
import { connectionName, connectRedis, type Redis } from '@reverse-hangman/shared/node/redis';
import {
  readSettings,
  secretSetting,
  serverSettings,
  type Environment,
} from '@reverse-hangman/shared/node/settings';
import { siteIdName } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import type * as z from 'zod';
import { livePlace } from '../command';
import { storedSecret } from '../serve/secret';

const siteSettings = historyServiceSettings.extend({
  REDIS_URL: serverSettings.shape.REDIS_URL,
  AUTH_SECRET: secretSetting.optional(),
});

/** Everywhere that a site keeps something. */
export type Site = z.infer<typeof siteSettings> & { redis: Redis | null };

export const homeOf = ({ redis, DATA_DIR }: Site): Home => ({ redis, dataDir: DATA_DIR });

export async function withSite(
  environment: Environment,
  work: (site: Site) => Promise<void>,
): Promise<void> {
  const settings = readSettings(siteSettings, environment);
  const { REDIS_URL } = settings;
  const redis = REDIS_URL ? await connectRedis(REDIS_URL, createLogger('warn')) : null;
  await work({ ...settings, redis }).finally(() => redis?.disconnect());
}

/** A site that no server is using. */
export interface Target {
  site: Site;
  history: HistoryTarget;
  store: Store;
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
  { replace }: { replace: boolean },
  work: (target: Target) => Promise<void>,
): Promise<void> {
  if (site.redis) await requireUnused(site.redis, livePlace(site));
  const history = await (replace
    ? openHistoryToReplace(site, console.log)
    : openHistoryTarget(site));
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

const secretFile = 'auth-secret';

export function secretOf({ AUTH_SECRET, DATA_DIR }: Site): string {
  if (AUTH_SECRET) return AUTH_SECRET;
  if (existsSync(join(DATA_DIR, secretFile))) return storedSecret(DATA_DIR);
  throw new StartupError(
    `${DATA_DIR} holds no signing secret; set DATA_DIR or AUTH_SECRET as the server has it.`,
  );
}

/** In place, so that it keeps its owner and its mode, and may be mounted into a container. */
function overwrite(file: string, secret: string): boolean {
  try {
    writeFileSync(file, secret, { flush: true });
    return true;
  } catch {
    return false;
  }
}

/** Puts the secret where a server will look for it. Gives what the host should know, if anything. */
export function keepSecret(secret: string, site: Site, environment: Environment): string | null {
  if (site.AUTH_SECRET === secret) return null;
  const given = environment.AUTH_SECRET ? undefined : environment.AUTH_SECRET_FILE;
  if (given && overwrite(given, secret)) return `${given} now holds the backup's signing secret.`;

  const file = dataFile(site.DATA_DIR, secretFile);
  writeFileSync(`${file}.new`, secret, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  if (!site.AUTH_SECRET) return null;
  const step = given
    ? `copy ${file} over ${given}, which cannot be written from here`
    : `set AUTH_SECRET to the text in ${file}`;
  return `The backup has another signing secret. Before you start the server, ${step}. Otherwise everybody is signed out, and guests lose their games.`;
}
