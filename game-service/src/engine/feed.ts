import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Channel } from '../live/channel';
import type { Feed } from '../live/feed';
import type { GameStore, StoredGame } from '../store/store';
import type { Audience } from './audience';
import { requireGame } from './engine';
import type { GameEvent } from './events';
import { present } from './present';
import { requireWatchable, seatsOf } from './seats';

export function gameFeed(
  store: GameStore,
  events: Channel<GameEvent>,
  audience: Audience,
  now: () => number,
): Feed {
  return async (gameId, watcher) => {
    const found = await requireGame(store, gameId);
    requireWatchable(found, watcher.player, now());
    const playerIds = found.seats.flatMap((team) => team.players.map(({ id }) => id));
    let sentRevision = -1;

    function sendGame(game: StoredGame, onlyFor?: Seat): void {
      if (game.revision <= sentRevision) return;
      if (onlyFor !== undefined && !seatsOf(game, watcher.player).includes(onlyFor)) return;
      sentRevision = game.revision;
      watcher.send({
        type: 'game',
        game: present(game, watcher.player),
        now: new Date(now()).toISOString(),
      });
    }

    const unsubscribe = await events.subscribe(gameId, (event) => {
      if (event.type === 'changed') sendGame(event.game, event.onlyFor);
      else watcher.send({ ...event, gameId });
    });
    // Read again now that changes are heard, so that none falls in between.
    const latest = await store.load(gameId);
    if (latest) sendGame(latest);

    const leave = await audience.enter(gameId, playerIds, watcher.id);
    watcher.send({ type: 'presence', gameId, ...(await audience.of(gameId, playerIds)) });
    return async () => {
      unsubscribe();
      await leave();
    };
  };
}
