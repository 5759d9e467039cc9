// What those who watch a game are told: its changes, who is there, and reactions.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Reaction } from '@reverse-hangman/shared/games/reactions';
import { withUndo, type Feed, type StopWatching, type Watcher } from '../live/feed';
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

/** A watcher, and the last that they were told. */
interface Viewer {
  watcher: Watcher;
  revision: number | null;
  /** A slow game's deadline moves with this, and its revision does not. */
  downtimeMs?: number;
  presence: string | null;
}

/** However fast people come and go, the others hear of it at a calm rate. */
const announceAfterMs = 250;

/** Longer than the computer may think, so the replica that owed this reply has given up or died. */
const abandonedAfterMs = 6000;

/** Between replicas, updates may be late, repeated or lost. This notes what a viewer is told. */
function isNews(update: GameUpdate, viewer: Viewer): boolean {
  if (update.type === 'reaction') return true;
  if (update.type === 'presence') {
    const told = viewer.presence;
    viewer.presence = [update.spectators, ...update.connected].join();
    return viewer.presence !== told;
  }
  const { game, onlyFor } = update;
  const told = viewer.revision;
  if (told !== null && game.revision < told) return false;
  if (game.revision === told && game.downtimeMs === viewer.downtimeMs) return false;
  viewer.revision = game.revision;
  viewer.downtimeMs = game.downtimeMs;
  const hasMissedOne = told !== game.revision - 1;
  return (
    hasMissedOne || onlyFor === undefined || seatsOf(game, viewer.watcher.player).includes(onlyFor)
  );
}

/** Makes one message for each kind of viewer: the holders of each seat, and the spectators. */
function tell(viewers: Iterable<Viewer>, gameId: string, update: GameUpdate, now: number): void {
  const byKind = new Map<string, Watcher[]>();
  for (const viewer of viewers) {
    if (!isNews(update, viewer)) continue;
    const { watcher } = viewer;
    const kind = update.type === 'changed' ? seatsOf(update.game, watcher.player).join() : '';
    const alike = byKind.get(kind);
    if (alike) alike.push(watcher);
    else byKind.set(kind, [watcher]);
  }

  const time = new Date(now).toISOString();
  for (const watchers of byKind.values()) {
    const player = watchers[0]?.player ?? null;
    const message: ServerMessage =
      update.type === 'changed'
        ? { type: 'game', game: present(update.game, player), now: time }
        : { ...update, gameId };
    for (const watcher of watchers) watcher.send(message);
  }
}

export function createWatching({ store, hub, now, resume }: WatchingParts): {
  updates: Channel<GameUpdate>;
  feed: Feed;
} {
  const presence = hub.presence('games');
  const audiences = new Map<string, { viewers: Set<Viewer>; subscribed: Promise<() => void> }>();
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

  /** A game's viewers on this replica share one subscription. */
  async function join(id: string, viewer: Viewer): Promise<StopWatching> {
    const viewers = audiences.get(id)?.viewers ?? new Set();
    const subscribed =
      audiences.get(id)?.subscribed ??
      updates.subscribe(id, (update) => tell(viewers, id, update, now()));
    audiences.set(id, { viewers: viewers.add(viewer), subscribed });
    const unsubscribe = await subscribed;
    return () => {
      if (!viewers.delete(viewer) || viewers.size > 0) return;
      audiences.delete(id);
      unsubscribe();
    };
  }

  const feed: Feed = (id, watcher) =>
    withUndo(async (onStop) => {
      requireWatchable(await requireGame(store, id), watcher.player, now());
      const viewer = { watcher, revision: null, presence: null };
      onStop(await join(id, viewer));

      // Read again now that changes are heard, so that none falls in between.
      const game = await requireGame(store, id);
      tell([viewer], id, { type: 'changed', game }, now());

      onStop(await presence.enter(id, watcher.id));
      onStop(() => announceSoon(id));
      announceSoon(id);
      tell([viewer], id, await presenceAt(game), now());
    });

  return { updates, feed };
}
