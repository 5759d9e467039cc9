import { readEntries, readSiteId } from '@reverse-hangman/game-service';
import { openHistorySnapshot } from '@reverse-hangman/history-service';
import {
  arePaired,
  knownSiteId,
  strangeHistory,
  strangeLiveGames,
  type HistoryMark,
} from '@reverse-hangman/shared/node/site';
import { historyPlace, livePlace, showProgress } from '../command';
import type { Part } from './format';
import { homeOf, type Site } from './site';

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
