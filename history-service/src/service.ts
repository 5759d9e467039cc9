import { fileURLToPath } from 'node:url';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { dataDirSetting } from '@reverse-hangman/shared/node/settings';
import { Router } from 'express';
import * as z from 'zod';
import { allowAnyOrigin } from './any-origin';
import { openDatabase } from './database/open';
import { checkReachable, explainOutage } from './database/outage';
import { historyRoutes, intakeRoutes } from './games/routes';
import { statsRoutes } from './stats/routes';

function isMysqlUrl(text: string): boolean {
  try {
    const { protocol, hostname, pathname } = new URL(text);
    decodeURIComponent(text);
    return protocol === 'mysql:' && hostname !== '' && pathname.length > 1;
  } catch {
    return false;
  }
}

export const historyServiceSettings = z.object({
  DATA_DIR: dataDirSetting,
  DATABASE_URL: z
    .string()
    .refine(
      isMysqlUrl,
      'must look like mysql://user:password@host:3306/database, with signs %-escaped',
    )
    .optional(),
});

/** The build puts the migrations beside the bundled code. */
const builtMigrations = fileURLToPath(new URL('migrations', import.meta.url));

export async function startHistoryService(
  settings: z.infer<typeof historyServiceSettings>,
  kit: Kit,
  migrations: string = builtMigrations,
): Promise<Service> {
  const database = await openDatabase(settings, migrations);
  const onError = explainOutage(database, kit.logger);
  return {
    routes: Router()
      .use(['/history', '/stats'], allowAnyOrigin)
      .use(historyRoutes(database, kit), statsRoutes(database, kit), onError),
    internalRoutes: Router().use(intakeRoutes(database), onError),
    checkReady: () => checkReachable(database),
    close: () => database.$disconnect(),
  };
}
