import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';

export function useProfile(id: string): UseQueryResult<Profile> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['profile', id],
    queryFn: () => call((api) => api('GET /players/:id', { id })),
    gcTime: 0,
  });
}
