import type { Api } from '@reverse-hangman/shared/client/api';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import {
  useInfiniteQuery,
  type QueryKey,
  type UseInfiniteQueryResult,
} from '@tanstack/react-query';
import { useConnection } from './use-connection';

export type Pages<Item> = UseInfiniteQueryResult<Item[]>;

/** One of the API's lists, as far as it has been asked for. */
export function usePages<Item>(
  queryKey: QueryKey,
  list: (api: Api, query: PageQuery) => Promise<Page<Item>>,
  { limit = 10, enabled = true } = {},
): Pages<Item> {
  const { call } = useConnection();
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => call((api) => list(api, { cursor: pageParam, limit })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    enabled,
    // Playing changes these lists, so one that is out of sight is out of date.
    gcTime: 0,
  });
}
