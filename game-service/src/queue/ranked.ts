import { isDeepStrictEqual } from 'node:util';
import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { queueApi } from '@reverse-hangman/shared/routes/ranked';
import type { Router } from 'express';
import { subscribe } from '../events/subscribe';
import { withUndo, type Feed } from '../live/feed';
import type { Channel, Hub, Presence } from '../live/hub';
import type { OnRated } from '../neighbours/delivery';
import type { Notices } from '../notices/notices';
import { oneAtATime } from '../one-at-a-time';
import type { Store } from '../store/store';
import type { QueueEvent } from './pairing';
import { createQueue, type Queue, type QueueParts } from './queue';
import { ticketsInMemory, ticketsOnRedis } from './tickets';

/** Watching keeps a player's place, and closing their last socket gives it up at once. */
const queueFeed =
  (queue: Queue, events: Channel<QueueEvent>, presence: Presence): Feed =>
  (_key, { id, ...watcher }) => {
    const inOrder = oneAtATime();
    let sent: QueueStatus | undefined;

    // The status is read afresh, so that no event that was overtaken can bring back an old one.
    const tell = (event: QueueEvent): Promise<void> =>
      inOrder(id, async () => {
        const status = await queue.status(id);
        const hadPlace = sent !== undefined && (event === 'dropped' || sent.status === 'waiting');
        const dropped = hadPlace && status.status === 'idle';
        if (!dropped && isDeepStrictEqual(status, sent)) return;
        sent = status;
        watcher.send({ type: 'queue', queue: status, dropped });
      });

    async function leaveIfLast(): Promise<void> {
      if ((await presence.at(id)).length === 0) await queue.leave(id);
    }

    // If the store is away, the channel catches up later, and a ticket left behind expires.
    const ignore = (): void => undefined;
    return withUndo(async (onStop) => {
      onStop(await events.subscribe(id, (event) => void tell(event).catch(ignore)));
      await tell('changed');
      onStop(await presence.enter(id, id));
      onStop(() => leaveIfLast().catch(ignore));
    });
  };

interface Ranked {
  routes: Router;
  feed: Feed;
  jobs: Job[];
  onRated: OnRated;
  countWaiting: () => Promise<number>;
}

interface RankedParts extends Pick<
  QueueParts,
  'engine' | 'ratingOf' | 'isBlocked' | 'random' | 'now'
> {
  store: Store;
  hub: Hub;
  notices: Notices;
}

export function startRanked({ store, hub, notices, ...parts }: RankedParts, kit: Kit): Ranked {
  const tickets = kit.redis ? ticketsOnRedis(kit.redis) : ticketsInMemory();
  const events = hub.channel<QueueEvent>('queue', () => Promise.resolve(['changed']));
  const presence = hub.presence('queue');
  const queue = createQueue({
    ...parts,
    store: store.games,
    tickets,
    counters: kit.counters,
    events,
    presence,
    hasEnded: (identity) => kit.tokens.hasEnded(identity),
    awakeSince: hub.uptime(parts.now),
  });

  const pairing = startJob('Pairing the queue', 500, kit.logger, () => queue.tick());
  const notingCallOffs = subscribe(store, kit.logger, {
    name: 'ranked',
    types: ['ended'],
    origin: 'queue',
    async handle({ gameId, result, playerIds }) {
      const ids = result.calledOffBy?.flatMap((seat) => playerIds[seat] ?? []) ?? [];
      await Promise.all(ids.map((id) => queue.noteCallOff(id, gameId)));
    },
  });

  return {
    routes: routerFor(queueApi, kit, {
      'POST /queue': ({ identity, body }) => queue.join(identity, body.kind),
      'GET /queue': ({ caller }) => queue.status(caller.id),
      'DELETE /queue': ({ caller }) => queue.leave(caller.id),
    }),
    feed: queueFeed(queue, events, presence),
    jobs: [pairing, notingCallOffs],
    onRated: ({ playerId, gameId, before, rating, deviation }, { summary: { kind, days } }) =>
      notices.send(playerId, {
        id: `rating-${gameId}`,
        type: 'rating',
        kind,
        ...(days !== undefined && { slow: true }),
        gameId,
        before,
        rating,
        deviation,
      }),
    countWaiting: () => tickets.count(),
  };
}
