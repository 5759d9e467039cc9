import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { withUndo, type Feed } from '../live/feed';
import type { Channel, Presence } from '../live/hub';
import { oneAtATime } from '../one-at-a-time';

export const noticeFeed =
  (
    noticesOf: (playerId: string) => Promise<Notice[]>,
    changes: Channel<'changed'>,
    presence: Presence,
  ): Feed =>
  (_key, watcher) => {
    const playerId = watcher.player?.id;
    if (playerId === undefined)
      throw new ProblemError('unauthenticated', 'To watch your notices, say hello with a token.');
    const inOrder = oneAtATime();
    let sent: string | undefined;

    // They are read afresh, so that no event that was overtaken can bring back old ones.
    const tell = (): Promise<void> =>
      inOrder(playerId, async () => {
        const items = await noticesOf(playerId);
        if (JSON.stringify(items) === sent) return;
        sent = JSON.stringify(items);
        watcher.send({ type: 'notices', items });
      });

    return withUndo(async (onStop) => {
      onStop(await presence.enter(playerId, watcher.id));
      // If the store is away, the channel catches up later.
      onStop(await changes.subscribe(playerId, () => void tell().catch(() => undefined)));
      await tell();
    });
  };
