import type { Channel } from '../live/channel';
import type { Presence } from '../live/presence';
import { playerIdsOf, type GameStore } from '../store/store';
import type { Attendance, GameEvent } from './events';

/** Who watches each game. However fast people come and go, the others hear of it at a calm rate. */
export interface Audience {
  /** Gives the function to call on leaving. */
  enter(gameId: string, personId: string): Promise<() => Promise<void>>;
  of(gameId: string, playerIds: string[]): Promise<Attendance>;
}

const announceAfterMs = 250;

export function createAudience(
  events: Channel<GameEvent>,
  presence: Presence,
  store: GameStore,
): Audience {
  const pending = new Set<string>();

  async function of(gameId: string, playerIds: string[]): Promise<Attendance> {
    const here = await presence.at(gameId);
    const connected = playerIds.filter((id) => here.includes(id));
    return { connected, spectators: here.length - connected.length };
  }

  /** A seat may have passed to another id since a watcher came. */
  async function announce(gameId: string): Promise<void> {
    const game = await store.load(gameId);
    if (game)
      events.publish(gameId, { type: 'presence', ...(await of(gameId, playerIdsOf(game))) });
  }

  function announceSoon(gameId: string): void {
    if (pending.has(gameId)) return;
    pending.add(gameId);
    setTimeout(() => {
      pending.delete(gameId);
      // Redis is away. The channel catches up when it is back.
      announce(gameId).catch(() => undefined);
    }, announceAfterMs).unref();
  }

  return {
    of,
    async enter(gameId, personId) {
      const leave = await presence.enter(gameId, personId);
      announceSoon(gameId);
      return async () => {
        await leave();
        announceSoon(gameId);
      };
    },
  };
}
