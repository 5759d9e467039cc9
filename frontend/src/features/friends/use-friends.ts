import type { Api } from '@reverse-hangman/shared/client/api';
import type { Friend } from '@reverse-hangman/shared/contracts/friends';
import { limits } from '@reverse-hangman/shared/limits';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useConnection } from '../../platform/api/use-connection';
import { useNotices } from '../../platform/live/use-notices';

/** Every query of this feature begins with it. */
export const relationsKey = 'relations';

/** Nothing announces that a friend has come online or begun a game. */
const lookAgainMs = 10_000;

/** All pages, since the list is short, and is shown in another order. */
async function readFriends(api: Api): Promise<Friend[]> {
  const byId = new Map<string, Friend>();
  let cursor: string | undefined;
  do {
    const page = await api('GET /friends', { query: { cursor, limit: limits.pageSize } });
    for (const friend of page.items) byId.set(friend.player.id, friend);
    cursor = page.next ?? undefined;
  } while (cursor !== undefined);
  return [...byId.values()];
}

export function useFriends(): UseQueryResult<Friend[]> {
  const { call } = useConnection();
  return useQuery({
    queryKey: [relationsKey, 'friends'],
    queryFn: () => call(readFriends),
    refetchInterval: lookAgainMs,
    gcTime: 0,
  });
}

/** Reads all again as soon as somebody asks, accepts or takes a request back. */
export function useFriendNews(): void {
  const queries = useQueryClient();
  const news = useNotices()
    .notices.filter(({ type }) => type === 'friend-request' || type === 'friend-accepted')
    .map(({ id, type }) => `${type} ${id}`)
    .join();
  useEffect(() => {
    void queries.invalidateQueries({ queryKey: [relationsKey] });
  }, [queries, news]);
}
