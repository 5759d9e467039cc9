import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';

/** All the words of an own list. They may be megabytes, and are fetched once. */
export function useWords(id: string): UseQueryResult<string[]> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['words', id],
    async queryFn() {
      const file = await call((api) => api.bytes('GET /dictionaries/:id/words', { id }));
      return new TextDecoder().decode(file).split('\n').filter(Boolean);
    },
    staleTime: Infinity,
  });
}
