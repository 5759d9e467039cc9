import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Rush } from '@reverse-hangman/shared/contracts/puzzle';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';
import { useTimeout } from '../../platform/hooks';

/** `endsAt` is by this device's clock, which may differ from the server's. */
export type TimedRush = Rush & { endsAt: number };

const timed = (rush: Rush): TimedRush => ({ ...rush, endsAt: Date.now() + rush.msLeft });

const queryKey = ['rush'];

interface Rushing {
  /** Its data is null before the first rush. */
  query: UseQueryResult<TimedRush | null>;
  /** Takes a state that came with an answer, or else fetches it. */
  update: (rush?: Rush) => void;
}

/** The player's latest rush. It ends on time even if the server cannot be reached. */
export function useRush(): Rushing {
  const { call, session } = useConnection();
  const queries = useQueryClient();
  const query = useQuery({
    queryKey,
    async queryFn() {
      try {
        return session.get() ? timed(await call((api) => api('GET /puzzles/rush'))) : null;
      } catch (error) {
        if (codeOf(error) === 'not-found') return null;
        throw error;
      }
    },
    gcTime: 0,
  });

  function update(rush?: Rush): void {
    if (!rush) return void query.refetch();
    void queries.cancelQueries({ queryKey });
    queries.setQueryData(queryKey, timed(rush));
  }

  const rush = query.data;
  useTimeout(
    () => {
      if (rush) update({ ...rush, status: 'over', msLeft: 0, puzzle: null });
      update();
    },
    rush?.status === 'playing' ? rush.msLeft : null,
    rush?.endsAt,
  );

  return { query, update };
}
