import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { nullOn } from '@reverse-hangman/shared/problems';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useConnection } from '../../platform/api/use-connection';
import { useNotices } from '../../platform/live/use-notices';
import { isArchived } from '../../play/use-game';

/**
 * History hears of a game a moment after its end, and a browser logs each 404 until then. So it is
 * looked for in a player's list. If that is more than a page long, the game is old.
 */
async function hasArrived(api: Api, game: Game): Promise<boolean> {
  const player = game.seats.flatMap(({ players }) => players).find(({ guest }) => !guest);
  if (isArchived(game) || !player) return true;
  return api('GET /history', {
    query: { player: player.id, kind: game.kind, from: game.startedAt },
  }).then(
    ({ items, next }) => next !== null || items.some(({ id }) => id === game.id),
    // The account may be gone. Whatever else is wrong, the game's own record will say.
    () => true,
  );
}

async function loadChanges(api: Api, { id }: Game): Promise<RatingChange[] | null> {
  const game = await api('GET /history/:id', { id }).catch(nullOn('not-found'));
  return game?.ratingChanges ?? null;
}

/** No notice comes to a spectator, or of a game that turns out unrated. */
const secondLookMs = 3000;

/**
 * What a finished ranked game did to its players' ratings. Null until known, and empty if nothing.
 * A notice says when history has them, and is dismissed once they are shown.
 */
export function useRatingChanges(game: Game): UseQueryResult<RatingChange[] | null> {
  const { call } = useConnection();
  const { notices, dismiss } = useNotices();
  const notice = notices.find((one) => one.type === 'rating' && one.gameId === game.id);
  const queryKey = ['rating-changes', game.id];
  const query = useQuery({
    queryKey,
    queryFn: () =>
      call(async (api) => ((await hasArrived(api, game)) ? loadChanges(api, game) : null)),
    refetchInterval: ({ state }) => !state.data && state.dataUpdateCount === 1 && secondLookMs,
  });

  const queries = useQueryClient();
  const onNotice = useEffectEvent(async (told: Notice) => {
    if (query.data) {
      dismiss(told);
      return;
    }
    // A look that is under way may have come too early.
    await queries.cancelQueries({ queryKey });
    await query.refetch();
  });
  const isKnown = Boolean(query.data);
  useEffect(() => {
    if (notice) void onNotice(notice);
  }, [notice, isKnown]);
  return query;
}
