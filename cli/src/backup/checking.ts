// What a restore finds out before it writes: whether the backup is sound, and what it would replace.
import { createHash } from 'node:crypto';
import { readEntries, storedFormat, type Entry } from '@reverse-hangman/game-service';
import { checkHistoryLayout, type Layout } from '@reverse-hangman/history-service';
import { isBeingRestored } from '@reverse-hangman/shared/node/site';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { exportLists } from '@reverse-hangman/word-service';
import { historyPlace, livePlace } from '../command';
import { count, type Counts } from './format';
import { exportPages } from './pages';
import { damaged, readBackup, tooNew, type Source } from './reading';
import { homeOf, type Target } from './site';

/** Added up over a collection, it tells whether two hold the same, in whatever order. */
const fingerprintOf = (value: object): bigint =>
  BigInt(`0x${createHash('sha256').update(JSON.stringify(value)).digest('hex')}`);

async function fingerprintOfAll(values: AsyncIterable<object>): Promise<bigint> {
  let sum = 0n;
  for await (const value of values) sum += fingerprintOf(value);
  return sum;
}

/** What is known of a backup that has been read to its end, and is sound. */
export interface Contents {
  madeAt: string;
  secret: string;
  layout: Layout;
  counts: Counts;
  /** The ids of the games that ended while it was being made. */
  ended: Set<string>;
  history: bigint;
  live: bigint;
  /** The fingerprints of the host's own lists and pages, by path. */
  hostLists: Map<string, bigint>;
}

function formatOf(entry: Entry): number {
  if (entry.type === 'game') return entry.game.format;
  return entry.type === 'document' ? entry.document.value.format : storedFormat;
}

export async function checkBackup(source: Source): Promise<Contents> {
  const found = { madeAt: '', counts: {}, history: 0n, live: 0n };
  const ended = new Set<string>();
  const hostLists = new Map<string, bigint>();
  let secret: string | undefined;
  let layout: Layout | undefined;

  for await (const item of readBackup(source)) {
    if (item.type !== 'header') count(found.counts, item);
    switch (item.type) {
      case 'header':
        found.madeAt = item.madeAt;
        break;
      case 'secret':
        secret = item.secret;
        break;
      case 'live':
      case 'ended':
        if (formatOf(item.entry) > storedFormat) throw tooNew(source);
        if (item.type === 'ended' && item.entry.type === 'game') ended.add(item.entry.game.id);
        found.live += fingerprintOf(item.entry);
        break;
      case 'layout':
        if (layout) throw damaged(source, 'it holds two histories');
        layout = { migrations: item.migrations, tables: item.tables };
        break;
      case 'rows': {
        const { table, rows } = item;
        const columns = layout && Object.hasOwn(layout.tables, table) && layout.tables[table];
        if (!columns || rows.some((row) => row.length !== columns.length))
          throw damaged(source, 'it holds rows that fit none of its tables');
        found.history += fingerprintOf({ table, rows });
        break;
      }
      case 'page':
        hostLists.set(`pages/${item.name}`, fingerprintOf([item.base64]));
        break;
      case 'list':
        if (item.name.startsWith('dictionaries/'))
          hostLists.set(item.name, fingerprintOf([item.base64]));
    }
  }
  if (!secret || !layout) throw damaged(source, 'its secret or its history is missing');
  await checkHistoryLayout(layout);
  return { ...found, secret, layout, ended, hostLists };
}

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
  for await (const { name, base64 } of exportPages(site.DATA_DIR)) {
    const kept = hostLists.get(`pages/${name}`);
    if (kept !== undefined && kept !== fingerprintOf([base64])) return `pages/${name}`;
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
