import type { Api } from '@reverse-hangman/shared/client/api';
import type { Challenge } from '@reverse-hangman/shared/contracts/daily';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../api/use-connection';

export const challengeKey = ['challenge'];
const refreshMs = 60_000;

async function loadChallenge(api: Api): Promise<Challenge> {
  const [challenge] = (await api.listChallenges()).items;
  if (!challenge) throw new ProblemError('not-found', 'There is no challenge today.');
  return challenge;
}

/** Today's challenge. The server says which day that is, and a visitor needs no token to ask. */
export function useChallenge(): UseQueryResult<Challenge> {
  const { call } = useConnection();
  return useQuery({
    queryKey: challengeKey,
    queryFn: () => call(loadChallenge),
    refetchInterval: refreshMs,
    gcTime: 0,
  });
}
