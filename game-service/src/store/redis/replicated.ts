import type { Redis } from '@reverse-hangman/shared/node/redis';
import { durability } from '@reverse-hangman/shared/node/redis-durability';
import type { Store } from '../store';
import { shardOf } from './shards';

/** The same store, in which a game or a document is saved only once it would survive a failover. */
export function replicated(store: Store, redis: Redis): Store {
  const { games, documents } = store;
  const durable = durability(redis);

  async function safely(name: string, saving: Promise<boolean>): Promise<boolean> {
    const isSaved = await saving;
    if (isSaved) await durable.ofWrite(shardOf(name).clocks);
    return isSaved;
  }

  return {
    ...store,
    games: {
      ...games,
      create: (game, events) => safely(game.id, games.create(game, events)),
      // A repeated move is acknowledged on this answer, and its first try may have reached no replica.
      async hasKey(id, key) {
        const isStored = await games.hasKey(id, key);
        if (isStored) await durable.ofAll(shardOf(id).clocks);
        return isStored;
      },
      save: (change) => safely(change.game.id, games.save(change)),
    },
    documents: {
      ...documents,
      save: (document) => safely(document.id, documents.save(document)),
      remove: (document) => safely(document.id, documents.remove(document)),
    },
  };
}
