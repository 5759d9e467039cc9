import type { Channel } from '../live/channel';
import { createPresence } from '../live/presence';
import type { Attendance, GameEvent } from './events';

/** Who watches each game. However fast people come and go, the others hear of it at a calm rate. */
export interface Audience {
  /** Gives the function to call on leaving. */
  enter(gameId: string, playerIds: string[], personId: string): () => void;
  of(gameId: string, playerIds: string[]): Attendance;
}

const announceAfterMs = 250;

export function createAudience(events: Channel<GameEvent>): Audience {
  const presence = createPresence();
  const pending = new Set<string>();

  function of(gameId: string, playerIds: string[]): Attendance {
    const here = presence.at(gameId);
    const connected = here.filter((id) => playerIds.includes(id));
    return { connected, spectators: here.length - connected.length };
  }

  function announceSoon(gameId: string, playerIds: string[]): void {
    if (pending.has(gameId)) return;
    pending.add(gameId);
    setTimeout(() => {
      pending.delete(gameId);
      events.publish(gameId, { type: 'presence', ...of(gameId, playerIds) });
    }, announceAfterMs).unref();
  }

  return {
    of,
    enter(gameId, playerIds, personId) {
      const leave = presence.enter(gameId, personId);
      announceSoon(gameId, playerIds);
      return () => {
        leave();
        announceSoon(gameId, playerIds);
      };
    },
  };
}
