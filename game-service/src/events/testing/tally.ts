// All that a new feature needs to count each player's finished games, in either store.
import { collectionIn } from '../../store/collections';
import { storedFormat } from '../../store/store';
import { subscribe } from '../subscribe';

export function startTally(store, logger) {
  const tallies = collectionIn(store.documents, { name: 'tally', idOf: ({ id }) => id });

  /** An event may come twice, so the games are kept by id. */
  async function count(id, gameId) {
    const { version = -1, gameIds = [] } = (await tallies.load(id)) ?? {};
    if (gameIds.includes(gameId)) return;
    const next = { id, version: version + 1, gameIds: [...gameIds, gameId] };
    if (!(await tallies.save({ format: storedFormat, wakeAt: null, ...next })))
      await count(id, gameId);
  }

  const job = subscribe(store, logger, {
    name: 'tally',
    types: ['ended'],
    handle: ({ gameId, playerIds }) => Promise.all(playerIds.flat().map((id) => count(id, gameId))),
  });
  return { ...job, gamesOf: async (id) => (await tallies.load(id))?.gameIds.length ?? 0 };
}
