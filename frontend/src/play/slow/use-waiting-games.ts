import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { limits } from '@reverse-hangman/shared/limits';
import { useQuery } from '@tanstack/react-query';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useRefreshOnNotice } from './use-refresh';

export type WaitingGame = Game & { deadline: string };

const isWaiting = (game: Game): game is WaitingGame => game.days !== null && game.deadline !== null;

async function loadWaiting(api: Api): Promise<WaitingGame[]> {
  const games: WaitingGame[] = [];
  let cursor: string | undefined;
  do {
    const query = { turn: 'mine', limit: limits.pageSize, cursor } as const;
    const { items, next } = await api('GET /games', { query });
    games.push(...items.filter(isWaiting));
    cursor = next ?? undefined;
  } while (cursor);
  return games.toSorted((one, other) => one.deadline.localeCompare(other.deadline));
}

/** The slow games in which it is the reader's turn, the most urgent first. Undefined until known. */
export function useWaitingGames(): WaitingGame[] | undefined {
  const { call } = useConnection();
  const playerId = usePlayer()?.id;
  const queryKey = ['waiting-games', playerId];
  useRefreshOnNotice(queryKey);
  return useQuery({
    queryKey,
    queryFn: () => call(loadWaiting),
    enabled: playerId !== undefined,
    gcTime: 0,
  }).data;
}
