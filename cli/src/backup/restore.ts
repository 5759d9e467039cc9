import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry, Store } from '@reverse-hangman/game-service';
import { revocationsInRedis } from '@reverse-hangman/shared/node/revocations';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import { restoreNotes } from '@reverse-hangman/shared/node/site';
import { importLists, type ListFile } from '@reverse-hangman/word-service';
import { historyPlace, livePlace, showProgress } from '../command';
import { checkBackup, plan, type Contents, type Plan } from './checking';
import { describeCounts } from './format';
import { readBackup, type Source } from './reading';
import { keepSecret } from './secret';
import { homeOf, joinParts, withSite, withTarget, type Site, type Target } from './site';
import { withSource } from './source';

const gamesAtOnce = 100;

/** Games go in groups, which share one wait for the disk. All else keeps its order. */
function filling(store: Store): { put(entry: Entry): Promise<void>; flush(): Promise<void> } {
  const games: Entry[] = [];
  async function flush(): Promise<void> {
    await Promise.all(games.splice(0).map((game) => store.put(game)));
  }
  return {
    flush,
    async put(entry) {
      if (entry.type !== 'game') await store.put(entry);
      else if (games.push(entry) === gamesAtOnce) await flush();
    },
  };
}

/** Writes the history and the live games as it comes to them, and passes on the lists. */
async function* unpack(
  source: Source,
  { ended }: Contents,
  { history, store }: Target,
  writes: Plan,
): AsyncGenerator<ListFile> {
  const live = filling(store);
  for await (const item of readBackup(source)) {
    if (item.type === 'list') yield { name: item.name, bytes: Buffer.from(item.base64, 'base64') };
    if (item.type === 'rows' && writes.history) {
      showProgress(`Restoring the table ${item.table}…`);
      await history.write(item);
    }
    if ((item.type === 'live' || item.type === 'ended') && writes.live) {
      const { type, entry } = item;
      const isStale = type === 'live' && entry.type === 'game' && ended.has(entry.game.id);
      if (!isStale) await live.put(entry);
    }
  }
  await live.flush();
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
