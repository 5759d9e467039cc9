import type { Api } from '@reverse-hangman/shared/client/api';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import { useQuery, type QueryKey, type UseQueryResult } from '@tanstack/react-query';
import { codeOf } from '../platform/api/problems';
import { useConnection } from '../platform/api/use-connection';
import { afterAnswer } from '../platform/api/versions';
import { seatToPlay, seatsHeldBy } from './seats';

const pollMs = 1500;
const archivedVersion = Number.MAX_SAFE_INTEGER;

export const gameKey = (id: string): QueryKey => ['game', id];

/** Whether it came from the history, so that there is nothing left to watch. */
export const isArchived = (game: Game): boolean => game.version === archivedVersion;

/** A live game expires some time after its end. History keeps it for good. */
async function loadGame(api: Api, id: string, playerId: string | undefined): Promise<Game> {
  try {
    return await api('GET /games/:id', { id });
  } catch (error) {
    if (codeOf(error) !== 'not-found') throw error;
    const { moves, opening, finishedAt, score, ratingChanges, ...finished } = await api(
      'GET /history/:id',
      { id },
    );
    return {
      ...finished,
      version: archivedVersion,
      status: 'over',
      roomCode: null,
      yourSeats: seatsHeldBy(finished.seats, playerId),
      toMove: [],
      turn: null,
      deadline: null,
      missed: [],
      suggestions: [],
    };
  }
}

const awaitsComputer = (game: Game): boolean =>
  game.opponent !== 'online' &&
  game.status === 'playing' &&
  game.yourSeats.length > 0 &&
  seatToPlay(game) === undefined;

/** Asking again wakes a computer whose turn was cut short. Other news comes by socket. */
export function useGame(id: string): UseQueryResult<Game> {
  const { call, session } = useConnection();
  return useQuery({
    queryKey: gameKey(id),
    async queryFn({ client, queryKey }) {
      const game = await call((api) => loadGame(api, id, session.get()?.player.id));
      return afterAnswer(client.getQueryData<Game>(queryKey), game);
    },
    refetchInterval: ({ state }) => (state.data && awaitsComputer(state.data) ? pollMs : false),
    gcTime: 0,
  });
}
