import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useConnection } from '../../../platform/api/use-connection';
import { gameKey } from '../../../play/use-game';
import type { Party } from './party';

/** The id of the player's board for the open word, finished or not. Null if they have none. */
export function useBoardId({ code, you, party }: Party): UseQueryResult<string | null> {
  const { call } = useConnection();

  async function find(): Promise<Game | null> {
    try {
      if (you.canPlay) return await call((api) => api('POST /challenges/:code/games', { code }));
    } catch (error) {
      // The word has ended meanwhile, or the player has finished it in another tab.
      if (codeOf(error) !== 'wrong-phase') throw error;
    }
    const id = you.gameId;
    return id === null ? null : call((api) => api('GET /games/:id', { id }));
  }

  const query = useQuery({
    queryKey: ['party-board', code, party.number],
    async queryFn({ client }) {
      const game = await find();
      if (game?.challenge?.number !== party.number) return null;
      client.setQueryData(gameKey(game.id), game);
      return game.id;
    },
    staleTime: Infinity,
    gcTime: 0,
  });

  // News of the word may come a moment before the news that this player is in.
  const isOwed = query.data === null && you.canPlay;
  const { refetch } = query;
  useEffect(() => {
    if (isOwed) void refetch();
  }, [isOwed, refetch]);
  return query;
}
