import type { Session } from '@reverse-hangman/shared/contracts/player';
import { QueryClient } from '@tanstack/react-query';
import type { StoredValue } from '../storage/stored-value';
import { codeOf, isPassing, retryDelay } from './problems';

// A browser that calls itself offline may still reach a server on the same machine.
const networkMode = 'always';

export const createQueryClient = (): QueryClient =>
  new QueryClient({
    defaultOptions: {
      queries: { networkMode, retry: (_failures, error) => isPassing(codeOf(error)), retryDelay },
      mutations: { networkMode },
    },
  });

/** Keeps what one player was shown from the next. Gives the function that stops it. */
export function followPlayer(queries: QueryClient, session: StoredValue<Session>): () => void {
  let playerId = session.get()?.player.id;
  return session.subscribe(() => {
    const before = playerId;
    playerId = session.get()?.player.id;
    if (playerId === before) return;
    // What a visitor without a token saw is public, and may stay up while it is fetched again.
    void (before === undefined ? queries.invalidateQueries() : queries.resetQueries());
  });
}
