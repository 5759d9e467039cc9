import type { Channel } from '../live/channel';
import type { Presence } from '../live/presence';
import type { Attendance, GameEvent } from './events';

/** Who watches each game. However fast people come and go, the others hear of it at a calm rate. */
export interface Audience {
  /** Gives the function to call on leaving. */
  enter(gameId: string, playerIds: string[], personId: string): Promise<() => Promise<void>>;
  of(gameId: string, playerIds: string[]): Promise<Attendance>;
}

const announceAfterMs = 250;

export function createAudience(events: Channel<GameEvent>, presence: Presence): Audience {
  const pending = new Set<string>();

  async function of(gameId: string, playerIds: string[]): Promise<Attendance> {
    const here = await presence.at(gameId);
    const connected = playerIds.filter((id) => here.includes(id));
    return { connected, spectators: here.length - connected.length };
  }

  function announceSoon(gameId: string, playerIds: string[]): void {
    if (pending.has(gameId)) return;
    pending.add(gameId);
    setTimeout(() => {
      pending.delete(gameId);
      of(gameId, playerIds).then(
        (here) => events.publish(gameId, { type: 'presence', ...here }),
        // Redis is away. The channel catches up when it is back.
        () => undefined,
      );
    }, announceAfterMs).unref();
  }

  return {
    of,
    async enter(gameId, playerIds, personId) {
      const leave = await presence.enter(gameId, personId);
      announceSoon(gameId, playerIds);
      return async () => {
        await leave();
        announceSoon(gameId, playerIds);
      };
    },
  };
}
