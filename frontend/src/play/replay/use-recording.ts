import type { Api } from '@reverse-hangman/shared/client/api';
import type { FinishedGame } from '@reverse-hangman/shared/contracts/history';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { codeOf } from '../../platform/api/problems';
import { useConnection, usePlayer } from '../../platform/api/use-connection';

/** Why a game cannot be replayed. `sealed` is somebody else's daily challenge of today. */
export type Absence = 'playing' | 'arriving' | 'sealed' | 'unknown';

const pollMs = 1500;

async function findRecording(api: Api, id: string): Promise<FinishedGame | Absence> {
  try {
    return await api('GET /history/:id', { id }).catch(async (error: unknown) => {
      if (codeOf(error) !== 'not-found') throw error;
      // History hears of a game a moment after its end.
      return (await api('GET /games/:id', { id })).status === 'over' ? 'arriving' : 'playing';
    });
  } catch (error) {
    const code = codeOf(error);
    if (code === 'forbidden') return 'sealed';
    if (code === 'not-found' || code === 'invalid-request') return 'unknown';
    throw error;
  }
}

export function useRecording(id: string): UseQueryResult<FinishedGame | Absence> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['recording', id, usePlayer()?.id],
    queryFn: () => call((api) => findRecording(api, id)),
    refetchInterval: ({ state }) => state.data === 'arriving' && pollMs,
    staleTime: ({ state }) => (typeof state.data === 'object' ? Infinity : 0),
    gcTime: 0,
  });
}
