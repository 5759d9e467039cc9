import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import { refuseUnfinishedRestore, unfinishedRestore } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { historyPlace, livePlace } from '../command';
import { storedSecret } from '../serve/secret';
import { homeOf, joinParts, withSite, withTarget } from './site';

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
