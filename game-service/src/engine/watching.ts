// What those who watch a game are told: its changes, who is there, and reactions.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Reaction } from '@reverse-hangman/shared/games/reactions';
import { remember } from '../games/remember';
import { withUndo, type Feed, type Watcher } from '../live/feed';
import type { Channel, Hub } from '../live/hub';
import { playerIdsOf, type GameStore, type StoredGame } from '../store/store';
import { present } from './present';
import { requireWatchable, seatsOf } from './seats';
import { replyDue, requireGame } from './status';

/** What is published under a game's id. It holds the secrets, and never leaves the service. */
export type GameUpdate =
  /** With `onlyFor`, nothing has changed that another seat or a spectator could see. */
  | { type: 'changed'; game: StoredGame; onlyFor?: Seat }
  | { type: 'reaction'; playerId: string; reaction: Reaction }
  | { type: 'presence'; connected: string[]; spectators: number };

export interface WatchingParts {
  store: GameStore;
  hub: Hub;
  now: () => number;
  /** For a watched game in which the computer has long owed a reply. */
  resume: (gameId: string) => void;
}

/** However fast people come and go, the others hear of it at a calm rate. */
const announceAfterMs = 250;

/** Longer than the computer may think, so the replica that owed this reply has given up or died. */
const abandonedAfterMs = 6000;

/** An update's messages, by the seats that a viewer holds: one for each kind of viewer. */
const messagesOf = remember((_update: GameUpdate) => new Map<string, ServerMessage>());

export function createWatching({ store, hub, now, resume }: WatchingParts): {
  updates: Channel<GameUpdate>;
  feed: Feed;
} {
  const presence = hub.presence('games');
  const toAnnounce = new Set<string>();

  const updates = hub.channel<GameUpdate>('games', async (id) => {
    const game = await store.load(id);
    if (!game) return [];
    if (replyDue(game) && now() - game.updatedAt > abandonedAfterMs) resume(id);
    return [{ type: 'changed', game }, await presenceAt(game)];
  });

  async function presenceAt(game: StoredGame): Promise<GameUpdate> {
    const here = await presence.at(game.id);
    const connected = playerIdsOf(game).filter((id) => here.includes(id));
    return { type: 'presence', connected, spectators: here.length - connected.length };
  }

  /** It reads the game afresh, since a seat may have passed to another id. */
  async function announce(id: string): Promise<void> {
    toAnnounce.delete(id);
    const game = await store.load(id);
    if (game) updates.publish(id, await presenceAt(game));
  }

  function announceSoon(id: string): void {
    if (toAnnounce.has(id)) return;
    toAnnounce.add(id);
    // It fails while Redis is away. The channel catches up when that is back.
    setTimeout(() => void announce(id).catch(() => undefined), announceAfterMs).unref();
  }

  /** Passes on what is news to a watcher. Between replicas, updates may be late, repeated or lost. */
  function listenerFor(gameId: string, watcher: Watcher): (update: GameUpdate) => void {
    let revision = -1;
    let attendance = '';

    return (update) => {
      let seats: Seat[] = [];
      if (update.type === 'changed') {
        const { game, onlyFor } = update;
        if (game.revision <= revision) return;
        const isNext = revision >= 0 && game.revision === revision + 1;
        revision = game.revision;
        seats = seatsOf(game, watcher.player);
        if (isNext && onlyFor !== undefined && !seats.includes(onlyFor)) return;
      } else if (update.type === 'presence') {
        const told = attendance;
        attendance = [update.spectators, ...update.connected].join();
        if (attendance === told) return;
      }

      const messages = messagesOf(update);
      const message = messages.get(seats.join()) ?? messageFor(gameId, update, watcher);
      messages.set(seats.join(), message);
      watcher.send(message);
    };
  }

  const messageFor = (gameId: string, update: GameUpdate, { player }: Watcher): ServerMessage =>
    update.type === 'changed'
      ? { type: 'game', game: present(update.game, player), now: new Date(now()).toISOString() }
      : { ...update, gameId };

  const feed: Feed = (id, watcher) =>
    withUndo(async (onStop) => {
      requireWatchable(await requireGame(store, id), watcher.player, now());
      const tell = listenerFor(id, watcher);
      onStop(await updates.subscribe(id, tell));

      // Read again now that changes are heard, so that none falls in between.
      const game = await requireGame(store, id);
      tell({ type: 'changed', game });

      onStop(await presence.enter(id, watcher.id));
      onStop(() => announceSoon(id));
      announceSoon(id);
      tell(await presenceAt(game));
    });

  return { updates, feed };
}
