import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Router } from 'express';
import type { Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import { queueFeed } from './feed';
import type { QueueEvent } from './pairer';
import { createQueue, type Queue, type QueueParts } from './queue';
import { ticketsOnRedis } from './redis-tickets';
import { queueRoutes } from './routes';
import { ticketsInMemory } from './tickets';

export interface Ranked {
  routes: Router;
  feed: Feed;
  pairing: Job;
  onFinished: Queue['onFinished'];
  countWaiting: () => Promise<number>;
}

type RankedParts = Pick<QueueParts, 'store' | 'engine' | 'ratingOf' | 'random' | 'now'>;

export function startRanked(parts: RankedParts, hub: Hub, kit: Kit): Ranked {
  const tickets = kit.redis ? ticketsOnRedis(kit.redis) : ticketsInMemory();
  const events = hub.channel<QueueEvent>('queue', () => Promise.resolve(['changed']));
  const presence = hub.presence('queue');
  const queue = createQueue({
    ...parts,
    tickets,
    counters: kit.counters,
    events,
    presence,
    hasEnded: (identity) => kit.tokens.hasEnded(identity),
    awakeSince: hub.uptime(parts.now),
  });
  return {
    routes: queueRoutes(queue, kit),
    feed: queueFeed(queue, events, presence),
    pairing: startJob('Pairing the queue', 500, kit.logger, () => queue.tick()),
    onFinished: (game) => queue.onFinished(game),
    countWaiting: () => tickets.count(),
  };
}
