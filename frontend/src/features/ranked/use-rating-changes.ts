import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { retryDelay } from '@reverse-hangman/shared/client/retry';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';
import { isArchived } from '../../play/use-game';

/**
 * History hears of a game a moment after its end, and a browser logs each 404 until then. A player
 * has one online game at a time, so any ranked game of theirs that has ended since its start
 * shows that it has arrived.
 */
async function hasArrived(api: Api, game: Game): Promise<boolean> {
  const player = game.seats.flatMap(({ players }) => players).find(({ guest }) => !guest);
  if (isArchived(game) || !player) return true;
  return api('GET /history', {
    query: { player: player.id, kind: game.kind, from: game.startedAt },
  }).then(
    ({ items }) => items.some(({ ranked }) => ranked),
    // The account may be gone. Whatever else is wrong, the game's own record will say.
    () => true,
  );
}

/** What a finished ranked game did to its players' ratings. Null until known, and empty if nothing. */
export function useRatingChanges(game: Game): UseQueryResult<RatingChange[] | null> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['rating-changes', game.id],
    queryFn: () =>
      call(async (api) =>
        (await hasArrived(api, game))
          ? (await api('GET /history/:id', { id: game.id })).ratingChanges
          : null,
      ),
    refetchInterval: ({ state }) => (state.data ? false : retryDelay(state.dataUpdateCount - 1)),
  });
}
