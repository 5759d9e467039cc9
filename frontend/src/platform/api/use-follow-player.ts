import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { usePlayer } from './use-connection';

/** Keeps what one player was shown from the next, in this tab and in the others. */
export function useFollowPlayer(): void {
  const queries = useQueryClient();
  const playerId = usePlayer()?.id;
  const previous = useRef(playerId);

  // After rendering, so that only what the new player is to see is fetched again.
  useEffect(() => {
    const before = previous.current;
    previous.current = playerId;
    if (playerId === before) return;
    // What a visitor without a token saw is public, and may stay up meanwhile.
    void (before === undefined ? queries.invalidateQueries() : queries.resetQueries());
  }, [queries, playerId]);
}
