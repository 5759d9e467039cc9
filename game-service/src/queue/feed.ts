import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import type { Channel } from '../live/channel';
import type { Feed } from '../live/feed';
import type { Presence } from '../live/presence';
import type { Queue } from './queue';

/** Watching keeps a player's place, and closing their last socket gives it up at once. */
export const queueFeed =
  (queue: Queue, events: Channel<QueueStatus>, presence: Presence): Feed =>
  async (_key, { id, ...watcher }) => {
    watcher.send({ type: 'queue', queue: await queue.status(id), dropped: false });
    const unsubscribe = await events.subscribe(id, (status) =>
      watcher.send({ type: 'queue', queue: status, dropped: status.status === 'idle' }),
    );
    const leave = await presence.enter(id, id);

    return async () => {
      unsubscribe();
      await leave();
      if ((await presence.at(id)).length === 0) await queue.leave(id);
    };
  };
