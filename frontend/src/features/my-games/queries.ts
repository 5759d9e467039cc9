import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { GameSummary } from '@reverse-hangman/shared/contracts/history';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useConnection, usePlayer } from '../../api/use-connection';

const pageSize = 10;

export type GameList<Item> = UseInfiniteQueryResult<Item[]>;

/** Idle for a visitor who has never played. */
function useGameList<Item>(
  name: string,
  list: (api: Api, query: PageQuery, player: string | undefined) => Promise<Page<Item>>,
): GameList<Item> {
  const { call } = useConnection();
  const player = usePlayer()?.id;
  return useInfiniteQuery({
    queryKey: [name, player],
    queryFn: ({ pageParam }) =>
      call((api) => list(api, { cursor: pageParam, limit: pageSize }, player)),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    enabled: player !== undefined,
    // Playing changes these lists, so one that is out of sight is out of date.
    gcTime: 0,
  });
}

export const useOpenGames = (): GameList<Game> =>
  useGameList('open-games', (api, query) => api.listOpenGames(query));

export const useFinishedGames = (): GameList<GameSummary> =>
  useGameList('finished-games', (api, query, player) => api.listHistory({ ...query, player }));
