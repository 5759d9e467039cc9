import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { Redis } from '@reverse-hangman/shared/node/redis';
import { replication } from '@reverse-hangman/shared/node/redis-durability';
import type { Store } from '../store';
import { shardOf } from './shards';

/** The same store, in which a game or a room is saved only once it would survive a failover. */
export function replicated(store: Store, redis: Redis, logger: Logger): Store {
  const { games, rooms } = store;
  const reachReplicas = replication(redis, logger);

  async function safely(name: string, saving: Promise<boolean>): Promise<boolean> {
    const isSaved = await saving;
    if (isSaved) await reachReplicas(shardOf(name).clocks);
    return isSaved;
  }

  return {
    ...store,
    games: {
      ...games,
      create: (game) => safely(game.id, games.create(game)),
      save: (change) => safely(change.game.id, games.save(change)),
    },
    rooms: { ...rooms, save: (room) => safely(room.code, rooms.save(room)) },
  };
}
