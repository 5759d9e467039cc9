import type { Site } from '@reverse-hangman/shared/contracts/site';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from './use-connection';

const askEveryMs = 30_000;

/** `watching` keeps it fresh while the tab is in sight. The shell does that for everybody. */
export function useSiteQuery({ watching = false } = {}): UseQueryResult<Site> {
  const { anonymous } = useConnection();
  return useQuery({
    queryKey: ['site'],
    queryFn: () => anonymous('GET /site'),
    staleTime: askEveryMs,
    refetchInterval: watching && askEveryMs,
  });
}

/** What the host has chosen. Undefined until the server has answered, and so while offline. */
export const useSite = (): Site | undefined => useSiteQuery().data;
