import { waitingGames, type WaitingGame } from '@reverse-hangman/shared/client/waiting-games';
import { useQuery } from '@tanstack/react-query';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useRefreshOnNotice } from './use-refresh';

/** The slow games in which it is the reader's turn, the most urgent first. Undefined until known. */
export function useWaitingGames(): WaitingGame[] | undefined {
  const { call } = useConnection();
  const playerId = usePlayer()?.id;
  const queryKey = ['waiting-games', playerId];
  useRefreshOnNotice(queryKey);
  return useQuery({
    queryKey,
    queryFn: () => call(waitingGames),
    enabled: playerId !== undefined,
    gcTime: 0,
  }).data;
}
