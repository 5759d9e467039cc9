import { isDeepStrictEqual } from 'node:util';
import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import type { Channel, Presence } from '../live/hub';
import { withUndo, type Feed } from '../live/feed';
import { oneAtATime } from '../one-at-a-time';
import type { QueueEvent } from './pairer';
import type { Queue } from './queue';

/** Watching keeps a player's place, and closing their last socket gives it up at once. */
export const queueFeed =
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
