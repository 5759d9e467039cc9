import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import { remember } from '../games/remember';
import type { Channel } from '../live/channel';
import type { Feed, Watcher } from '../live/feed';
import { withUndo } from '../live/undo';
import { playerIdsOf, type GameStore } from '../store/store';
import type { Audience } from './audience';
import { requireGame } from './require-game';
import type { GameEvent } from './events';
import { isoTime } from '../iso-time';
import { present } from './present';
import { requireWatchable, seatsOf } from './seats';

type Changed = Extract<GameEvent, { type: 'changed' }>;

/** What a change has been told as, by the seats of those who were told. */
const messagesOf = remember((_change: Changed) => new Map<string, ServerMessage>());

const messageOf = remember((event: Exclude<GameEvent, Changed>, gameId: string): ServerMessage => ({
  ...event,
  gameId,
}));

/** Passes on what is news to a watcher. Between replicas, events may be late, repeated or lost. */
function teller(gameId: string, watcher: Watcher, now: () => number): (event: GameEvent) => void {
  let revision = -1;
  let attendance = '';

  function tellChange(change: Changed): void {
    const { game, onlyFor } = change;
    if (game.revision <= revision) return;
    const isNext = revision >= 0 && game.revision === revision + 1;
    revision = game.revision;
    const seats = seatsOf(game, watcher.player);
    if (isNext && onlyFor !== undefined && !seats.includes(onlyFor)) return;
    const messages = messagesOf(change);
    const message = messages.get(seats.join()) ?? {
      type: 'game',
      game: present(game, watcher.player),
      now: isoTime(now()),
    };
    messages.set(seats.join(), message);
    watcher.send(message);
  }

  return (event) => {
    if (event.type === 'changed') {
      tellChange(event);
      return;
    }
    if (event.type === 'presence') {
      const told = attendance;
      attendance = [event.spectators, ...event.connected].join();
      if (attendance === told) return;
    }
    watcher.send(messageOf(event, gameId));
  };
}

export function gameFeed(
  store: GameStore,
  events: Channel<GameEvent>,
  audience: Audience,
  now: () => number,
): Feed {
  return (gameId, watcher) =>
    withUndo(async (onStop) => {
      const found = await requireGame(store, gameId);
      requireWatchable(found, watcher.player, now());
      const playerIds = playerIdsOf(found);
      const tell = teller(gameId, watcher, now);

      onStop(await events.subscribe(gameId, tell));
      // Read again now that changes are heard, so that none falls in between.
      const game = await store.load(gameId);
      if (game) tell({ type: 'changed', game });

      onStop(await audience.enter(gameId, watcher.id));
      tell({ type: 'presence', ...(await audience.of(gameId, playerIds)) });
    });
}
