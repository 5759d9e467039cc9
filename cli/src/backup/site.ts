import { historyServiceSettings } from '@reverse-hangman/history-service';
import { createLogger } from '@reverse-hangman/shared/node/logger';
import type { Home } from '@reverse-hangman/shared/node/notes';
import { connectRedis, type Redis } from '@reverse-hangman/shared/node/redis';
import {
  readSettings,
  secretSetting,
  serverSettings,
  type Environment,
} from '@reverse-hangman/shared/node/settings';
import type * as z from 'zod';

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
