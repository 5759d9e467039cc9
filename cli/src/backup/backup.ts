import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readEntries, readSiteId } from '@reverse-hangman/game-service';
import { openHistorySnapshot } from '@reverse-hangman/history-service';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import {
  arePaired,
  knownSiteId,
  refuseUnfinishedRestore,
  strangeHistory,
  strangeLiveGames,
  type HistoryMark,
} from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { exportLists } from '@reverse-hangman/word-service';
import { allPlaces, historyPlace, livePlace, requireHistory, showProgress } from '../command';
import { printable } from '../play/server/printable';
import { describeCounts, isListName, type Part } from './format';
import { secretOf } from './secret';
import { homeOf, withSite, type Site } from './site';
import { writeBackup } from './writing';

/** A backup that lacks a part must not look whole. */
async function requireOneSite(site: Site, mark: HistoryMark | null): Promise<void> {
  const known = await knownSiteId(homeOf(site));
  if (known !== null && known !== mark?.id) throw strangeHistory(historyPlace(site));
  if (!arePaired(mark, await readSiteId(site.DATA_DIR, site.redis)))
    throw strangeLiveGames(livePlace(site));
}

/**
 * Results only ever move from the live store to the history. Read in that order, each is in one or
 * both, and history ignores a game that it has. A game that ends after it was read, but whose
 * result is in the backup, is read again, or it would be played on after a restore.
 */
export async function* gamesOf(site: Site, migrations?: string): AsyncGenerator<Part> {
  const playing = new Set<string>();
  const undelivered: string[] = [];
  for await (const entry of readEntries(site.DATA_DIR, site.redis)) {
    if (entry.type === 'game' && entry.openFor.length > 0) playing.add(entry.game.id);
    if (entry.type === 'record' && playing.has(entry.record.summary.id))
      undelivered.push(entry.record.summary.id);
    yield { type: 'live', entry };
  }

  const snapshot = await openHistorySnapshot(site, migrations);
  try {
    await requireOneSite(site, snapshot.mark);
    const ended = new Set([...undelivered, ...(await snapshot.finishedAmong([...playing]))]);
    for await (const entry of ended.size > 0 ? readEntries(site.DATA_DIR, site.redis) : []) {
      if (entry.type === 'game' && ended.has(entry.game.id)) yield { type: 'ended', entry };
    }
    yield { type: 'layout', ...snapshot.layout };
    for await (const batch of snapshot.batches()) {
      showProgress(`Copying the table ${batch.table}…`);
      yield { type: 'rows', ...batch };
    }
  } finally {
    snapshot.close();
  }
}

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
