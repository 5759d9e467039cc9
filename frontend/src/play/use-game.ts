import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useQuery, type QueryKey, type UseQueryResult } from '@tanstack/react-query';
import { codeOf } from '../api/problems';
import { useConnection } from '../api/use-connection';
import { seatToPlay, seatsHeldBy } from './seats';

const pollMs = 1500;

export const gameKey = (id: string): QueryKey => ['game', id];

/** A live game expires some time after its end. History keeps it for good. */
async function loadGame(api: Api, id: string, playerId: string | undefined): Promise<Game> {
  try {
    return await api.getGame(id);
  } catch (error) {
    if (codeOf(error) !== 'not-found') throw error;
    const { moves, opening, finishedAt, score, ...finished } = await api.getFinishedGame(id);
    return {
      ...finished,
      version: Number.MAX_SAFE_INTEGER,
      status: 'over',
      yourSeats: seatsHeldBy(finished.seats, playerId),
      toMove: [],
      deadline: null,
    };
  }
}

const awaitsOthers = (game: Game): boolean =>
  game.status === 'playing' && seatToPlay(game) === undefined;

/** Polls while others are to move, which also wakes a computer whose turn was cut short. */
export function useGame(id: string): UseQueryResult<Game> {
  const { call, session } = useConnection();
  return useQuery({
    queryKey: gameKey(id),
    queryFn: () => call((api) => loadGame(api, id, session.get()?.player.id)),
    refetchInterval: ({ state }) => (state.data && awaitsOthers(state.data) ? pollMs : false),
    gcTime: 0,
  });
}
