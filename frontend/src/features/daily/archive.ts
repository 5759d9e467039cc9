import type { DailyArchive } from '@reverse-hangman/shared/contracts/daily';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';
import type { Daily } from './challenge';

export function useArchive({ kind, language }: Daily): UseQueryResult<DailyArchive> {
  const { call } = useConnection();
  const query = { dictionary: language };
  return useQuery({
    queryKey: ['daily-archive', kind, language],
    queryFn: () => call((api) => api('GET /daily/:kind/archive', { kind, query })),
    gcTime: 0,
  });
}
