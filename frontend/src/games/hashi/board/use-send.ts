import type { Game, Move } from '@reverse-hangman/shared/contracts/game';
import { useQueryClient } from '@tanstack/react-query';
import { codeOf } from '../../../platform/api/problems';
import { useConnection } from '../../../platform/api/use-connection';
import { afterAnswer } from '../../../platform/api/versions';
import { gameKey } from '../../../play/use-game';

/** Refusals which mean that the game went on elsewhere. */
const outOfDate = new Set([
  'turn-over',
  'wrong-phase',
  'not-your-turn',
  'illegal-bridge',
  'not-found',
]);

/** Sends a move for `turn` past any table's queue, and puts the answer where `useGame` finds it. */
export function useSend(
  gameId: string,
  turn?: Game['turn'],
): (move: Move, key: string) => Promise<Game> {
  const { call } = useConnection();
  const queries = useQueryClient();
  const queryKey = gameKey(gameId);

  return async (move, key) => {
    try {
      const { steps = [], ...game } = await call((api) =>
        api('POST /games/:id/moves', {
          id: gameId,
          body: { ...move, turn },
          key,
          query: { steps: true },
        }),
      );
      queries.setQueryData<Game>(queryKey, (known) => afterAnswer(known, game));
      return game;
    } catch (error) {
      if (outOfDate.has(codeOf(error))) await queries.invalidateQueries({ queryKey });
      throw error;
    }
  };
}
