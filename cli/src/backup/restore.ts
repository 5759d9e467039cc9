import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry } from '@reverse-hangman/game-service';
import { revocationsInRedis } from '@reverse-hangman/shared/node/revocations';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import {
  refuseUnfinishedRestore,
  restoreNotes,
  unfinishedRestore,
} from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { importLists, type ListFile } from '@reverse-hangman/word-service';
import { historyPlace, livePlace, showProgress } from '../command';
import { storedSecret } from '../serve/secret';
import { checkBackup, plan, type Contents, type Plan } from './checking';
import { describeCounts } from './format';
import { importPage } from './pages';
import { readBackup, withSource, type Source } from './reading';
import {
  homeOf,
  joinParts,
  keepSecret,
  withSite,
  withTarget,
  type Site,
  type Target,
} from './site';

/** Games go in groups, which share one wait for the disk. All else keeps its order. */
const gamesAtOnce = 100;

/** Writes the history and the live games as it comes to them, and passes on the lists. */
async function* unpack(
  source: Source,
  { ended }: Contents,
  { site, history, store }: Target,
  writes: Plan,
): AsyncGenerator<ListFile> {
  const games: Entry[] = [];
  const putGames = (): Promise<unknown> =>
    Promise.all(games.splice(0).map((game) => store.put(game)));
  for await (const item of readBackup(source)) {
    if (item.type === 'list') yield { name: item.name, bytes: Buffer.from(item.base64, 'base64') };
    if (item.type === 'page') await importPage(site.DATA_DIR, item);
    if (item.type === 'rows' && writes.history) {
      showProgress(`Restoring the table ${item.table}…`);
      await history.write(item);
    }
    if ((item.type === 'live' || item.type === 'ended') && writes.live) {
      const { type, entry } = item;
      if (entry.type !== 'game') await store.put(entry);
      else if (type === 'ended' || !ended.has(entry.game.id)) games.push(entry);
      if (games.length === gamesAtOnce) await putGames();
    }
  }
  await putGames();
}

/** Services keep copies of history's list. Those would end sessions that the backup has as good. */
async function forgetRevocations({ DATA_DIR, redis }: Site): Promise<void> {
  if (redis) await revocationsInRedis(redis).replace([]);
  for (const service of ['game', 'word'])
    await rm(join(DATA_DIR, `${service}-revocations.txt`), { force: true });
}

async function restoreFrom(
  source: Source,
  site: Site,
  replace: boolean,
  environment: Environment,
): Promise<void> {
  showProgress('Checking the backup…');
  const contents = await checkBackup(source);

  await withTarget(site, { replace }, async (target) => {
    const { history, store } = target;
    const writes = await plan(target, contents, replace);
    const notes = restoreNotes(homeOf(site));
    for (const note of notes) await note.write(contents.madeAt);
    await history.begin(writes.history ? contents.madeAt : undefined);
    try {
      if (writes.history) await history.reset(contents.layout);
      if (writes.live) await store.clear();
      await importLists(site, site.redis, unpack(source, contents, target, writes));
      await forgetRevocations(site);
      const advice = keepSecret(contents.secret, site, environment);
      await joinParts(target, randomUUID());
      await history.finish();
      for (const note of notes) await note.remove();

      showProgress('');
      const places = [...new Set([historyPlace(site), livePlace(site)])].join(' and ');
      console.log(
        `Restored the backup of ${contents.madeAt} into ${places}: ${describeCounts(contents.counts)}.`,
      );
      if (advice) console.log(advice);
    } catch (error) {
      showProgress('');
      console.error(
        'The restore stopped halfway. No server will start until it has been run again.',
      );
      throw error;
    }
  });
}

export const restore = (file: string, replace: boolean, environment: Environment): Promise<void> =>
  withSite(environment, (site) =>
    withSource(file, site.DATA_DIR, (source) => restoreFrom(source, site, replace, environment)),
  );

/** Takes the history and the live games that the settings name for one site. It deletes nothing. */
export const adopt = (environment: Environment): Promise<void> =>
  withSite(environment, async (site) => {
    if (environment.DATA_DIR && !existsSync(site.DATA_DIR))
      throw new StartupError(`DATA_DIR names ${site.DATA_DIR}, which does not exist.`);
    await refuseUnfinishedRestore(homeOf(site));

    await withTarget(site, { replace: false }, async (target) => {
      const { history, store } = target;
      if (history.unfinished) throw unfinishedRestore();
      if (!site.AUTH_SECRET) storedSecret(site.DATA_DIR);
      const hasHistory = !(await history.isEmpty());
      if (!hasHistory) await history.endSessions();
      const liveId = await store.siteId.read();
      await joinParts(target, liveId === history.mark?.id ? liveId : randomUUID());

      const empty = (isEmpty: boolean): string => (isEmpty ? ' (empty)' : '');
      console.log(
        `The site is now the history in ${historyPlace(site)}${empty(!hasHistory)} and the live games in ${livePlace(site)}${empty(await store.isEmpty())}.`,
      );
    });
  });
