import type { Api } from '@reverse-hangman/shared/client/api';
import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Game, Move } from '@reverse-hangman/shared/contracts/game';
import {
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useConnection } from '../platform/api/use-connection';
import { useLive } from '../platform/live/use-live';
import { boardIn } from './challenges/board';
import { seatsHeldBy, seatToPlay } from './seats';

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
    // A live board does not know the account that has taken its maker over. History does.
    const isRefused = codeOf(error) === 'forbidden';
    if (codeOf(error) !== 'not-found' && !isRefused) throw error;
    const { moves, opening, finishedAt, score, ratingChanges, ...finished } = await api(
      'GET /history/:id',
      { id },
    ).catch((other: unknown) => {
      throw isRefused ? error : other;
    });
    return {
      ...finished,
      version: archivedVersion,
      status: 'over',
      challenge: await boardIn(api, finished),
      days: finished.days ?? null,
      tournamentCode: null,
      invitationId: null,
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

/** A game that nobody watches is loaded and moved by calls that may overtake each other. */
const newerOf = (known: Game | undefined, answer: Game): Game =>
  known && known.version >= answer.version ? known : answer;

let handedOver: Game | undefined;

/** Has `useGame` show a game that was loaded before the site started, until it has asked itself. */
export function handOver(game: Game): void {
  handedOver = game;
}

/** Asking again wakes a computer whose turn was cut short. Other news comes by socket. */
export function useGame(id: string): UseQueryResult<Game> {
  const { call, session } = useConnection();
  const { learn } = useLive();
  return useQuery({
    queryKey: gameKey(id),
    initialData: () => (handedOver?.id === id ? handedOver : undefined),
    async queryFn({ client, queryKey }) {
      handedOver = undefined;
      const game = await call((api) => loadGame(api, id, session.get()?.player.id));
      return newerOf(client.getQueryData(queryKey), learn(game));
    },
    refetchInterval: ({ state }) => (state.data && awaitsComputer(state.data) ? pollMs : false),
    gcTime: 0,
  });
}

/** Refusals which mean that the game went on elsewhere, such as in another tab. */
const outOfDate = new Set([
  'turn-over',
  'wrong-phase',
  'not-your-turn',
  'already-guessed',
  'illegal-bridge',
  'not-found',
]);

/**
 * Sends a move, for `turn` unless it names its own, and gives the states that it led to. The last
 * of them goes where `useGame` finds it, but not before `show` has had them all.
 */
export function useSend(
  game: Pick<Game, 'id' | 'opponent'>,
  turn?: Game['turn'],
): (move: Move, key?: string, show?: (states: Game[]) => void) => Promise<Game[]> {
  const { call } = useConnection();
  const live = useLive();
  const queries = useQueryClient();
  const queryKey = gameKey(game.id);

  return async (move, key, show) => {
    try {
      const states = await call(() => live.move(game, { turn, ...move }, key));
      show?.(states);
      queries.setQueryData<Game>(queryKey, (known) => states.reduce(newerOf, known));
      return states;
    } catch (error) {
      if (outOfDate.has(codeOf(error))) await queries.invalidateQueries({ queryKey });
      throw error;
    }
  };
}
