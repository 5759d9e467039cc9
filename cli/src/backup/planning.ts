import { readEntries } from '@reverse-hangman/game-service';
import { isBeingRestored } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { exportLists } from '@reverse-hangman/word-service';
import { historyPlace, livePlace } from '../command';
import type { Contents } from './checking';
import { fingerprintOf, fingerprintOfAll } from './fingerprint';
import { homeOf } from './site';
import type { Target } from './target';

/** Which parts are to be written. One that holds just what the backup does is left as it is. */
export interface Plan {
  history: boolean;
  live: boolean;
}

async function changedList({ site }: Target, { hostLists }: Contents): Promise<string | null> {
  for await (const { name, bytes } of exportLists(site, site.redis)) {
    const kept = hostLists.get(name);
    if (kept !== undefined && kept !== fingerprintOf([Buffer.from(bytes).toString('base64')]))
      return name;
  }
  return null;
}

/** Fails if anything would be lost, unless the host has asked for that. */
export async function plan(target: Target, contents: Contents, replace: boolean): Promise<Plan> {
  const { site, history, store } = target;
  if (replace || history.unfinished) return { history: true, live: true };

  const refuse = (what: string): never => {
    throw new StartupError(
      `${what} Nothing was changed. To give that up for the backup, add --replace.`,
    );
  };
  const empty = {
    history: await history.isEmpty(),
    live: (await isBeingRestored(homeOf(site))) || (await store.isEmpty()),
  };
  if (!empty.history && (await fingerprintOfAll(history.batches())) !== contents.history)
    refuse(`${historyPlace(site)} holds a history that is not the backup's.`);
  if (
    !empty.live &&
    (await fingerprintOfAll(readEntries(site.DATA_DIR, site.redis))) !== contents.live
  )
    refuse(`${livePlace(site)} holds live games or rooms that are not the backup's.`);
  const list = await changedList(target, contents);
  if (list) refuse(`${site.DATA_DIR} holds another ${list} than the backup does.`);
  return empty;
}
