import type { ApiAnswer } from '@reverse-hangman/shared/client/api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { isAccount } from './connection';
import { useConnection, usePlayer } from './use-connection';

/** What only its owner knows of an account. For a guest it never has data. */
export function useOwnAccount(): UseQueryResult<ApiAnswer<'GET /accounts/me'>> {
  const { call } = useConnection();
  const player = usePlayer();
  return useQuery({
    queryKey: ['own-account', player?.id],
    queryFn: () => call((api) => api('GET /accounts/me')),
    enabled: isAccount(player),
  });
}
