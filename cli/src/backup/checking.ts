import { storedFormat, type Entry } from '@reverse-hangman/game-service';
import { checkHistoryLayout, type Layout } from '@reverse-hangman/history-service';
import { fingerprintOf } from './fingerprint';
import { count, type Counts } from './format';
import { damaged, readBackup, tooNew, type Source } from './reading';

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
  /** The fingerprints of the host's own lists, by name. */
  hostLists: Map<string, bigint>;
}

const formatOf = (entry: Entry): number =>
  entry.type === 'record' ? storedFormat : (entry.type === 'game' ? entry.game : entry.room).format;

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
      case 'list':
        if (item.name.startsWith('dictionaries/'))
          hostLists.set(item.name, fingerprintOf([item.base64]));
    }
  }
  if (!secret || !layout) throw damaged(source, 'its secret or its history is missing');
  await checkHistoryLayout(layout);
  return { ...found, secret, layout, ended, hostLists };
}
