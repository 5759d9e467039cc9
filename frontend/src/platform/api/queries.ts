import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf, isPassing, retryDelay } from '@reverse-hangman/shared/client/retry';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import {
  QueryClient,
  useInfiniteQuery,
  useQueryClient,
  type QueryFilters,
  type QueryKey,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useConnection, usePlayer } from './use-connection';

// A browser that calls itself offline may still reach a server on the same machine.
const networkMode = 'always';

export const createQueryClient = (): QueryClient =>
  new QueryClient({
    defaultOptions: {
      queries: {
        networkMode,
        retry: (_failures, error) => isPassing(codeOf(error)),
        retryDelay: (failures) => retryDelay(failures),
      },
      mutations: { networkMode },
    },
  });

export type Pages<Item> = UseInfiniteQueryResult<Item[]>;

/** One of the API's lists, as far as it has been asked for. A fixed one is not read again. */
export function usePages<Item>(
  queryKey: QueryKey,
  list: (api: Api, query: PageQuery) => Promise<Page<Item>>,
  { limit = 10, enabled = true, refetchMs = 0, isFixed = false } = {},
): Pages<Item> {
  const { call } = useConnection();
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => call((api) => list(api, { cursor: pageParam, limit })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    enabled,
    refetchInterval: refetchMs,
    ...(isFixed && { staleTime: Infinity }),
    // Playing changes these lists, so one that is out of sight is out of date.
    gcTime: 0,
  });
}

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
    // What the host says is the same for everybody.
    const own: QueryFilters = { predicate: ({ queryKey }) => queryKey[0] !== 'site' };
    // What a visitor without a token saw is public, and may stay up meanwhile.
    void (before === undefined ? queries.invalidateQueries(own) : queries.resetQueries(own));
  }, [queries, playerId]);
}
