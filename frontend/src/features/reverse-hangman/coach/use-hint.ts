import type { Hint } from '@reverse-hangman/shared/contracts/analysis';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useQuery } from '@tanstack/react-query';
import { codeOf } from '../../../api/problems';
import { useConnection } from '../../../api/use-connection';
import { seatToPlay } from '../../../play/seats';
import type { Match, MatchTable } from '../match/match';

export interface Hinting {
  hint: Hint | undefined;
  problem: ProblemCode | null;
  thinking: boolean;
  /** Undefined once asked, and while a move is on its way that would outdate the answer. */
  ask: (() => void) | undefined;
}

const offersHint = (game: Match): boolean =>
  !game.ranked &&
  game.daily === null &&
  game.seats.some(({ computer }) => computer) &&
  seatToPlay(game) === game.view.guesser &&
  ['guessing', 'deciding'].includes(game.view.phase);

/** A hint lasts until the next move. Null where none is to be had. */
export function useHint({ game, pending }: MatchTable): Hinting | null {
  const { call } = useConnection();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['hint', game.id, game.version],
    queryFn: () => call((api) => api.getHint(game.id)),
    enabled: false,
    retry: false,
    gcTime: 0,
  });
  if (!offersHint(game)) return null;
  if (pending.length > 0)
    return { hint: undefined, problem: null, thinking: false, ask: undefined };
  return {
    hint: data,
    problem: error && codeOf(error),
    thinking: isFetching,
    ask: data || isFetching ? undefined : () => void refetch(),
  };
}
