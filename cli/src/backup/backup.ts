import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import { refuseUnfinishedRestore } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { exportLists } from '@reverse-hangman/word-service';
import { allPlaces, requireHistory, showProgress } from '../command';
import { printable } from '../play/server/printable';
import { describeCounts, isListName, type Part } from './format';
import { gamesOf } from './games';
import { secretOf } from './secret';
import { homeOf, withSite, type Site } from './site';
import { writeBackup } from './writing';

async function* partsOf(site: Site, secret: string): AsyncGenerator<Part> {
  yield { type: 'secret', secret };
  yield* gamesOf(site);
  for await (const { name, bytes } of exportLists(site, site.redis)) {
    if (isListName(name))
      yield { type: 'list', name, base64: Buffer.from(bytes).toString('base64') };
    else
      console.error(`${printable(name)} is left out, since its name would not be safe to restore.`);
  }
}

/** A mistyped setting must not give a backup that lacks a part and looks whole. */
function requireSite(site: Site, environment: Environment): void {
  const { DATA_DIR, redis } = site;
  requireHistory(site);
  if (!redis && !existsSync(join(DATA_DIR, 'games.sqlite'))) {
    throw new StartupError(
      `${DATA_DIR} holds no live games; set DATA_DIR or REDIS_URL as the server has it.`,
    );
  }
  if (environment.DATA_DIR && !existsSync(DATA_DIR))
    throw new StartupError(`DATA_DIR names ${DATA_DIR}, which does not exist.`);
}

export const backup = (file: string, overwrite: boolean, environment: Environment): Promise<void> =>
  withSite(environment, async (site) => {
    requireSite(site, environment);
    await refuseUnfinishedRestore(homeOf(site));
    const counts = await writeBackup(file, partsOf(site, secretOf(site)), overwrite);
    showProgress('');
    const report = file === '-' ? console.error : console.log;
    report(`Backed up ${allPlaces(site)}: ${describeCounts(counts)}.`);
  });
