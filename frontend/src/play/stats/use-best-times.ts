import type { TimeStat } from '@reverse-hangman/shared/contracts/stats';
import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { limits } from '@reverse-hangman/shared/limits';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection, usePlayer } from '../../platform/api/use-connection';

/** The reader's times on every shape of board that they have solved. A newcomer has none. */
export function useBestTimes(): UseQueryResult<TimeStat[]> {
  const { call } = useConnection();
  const player = usePlayer()?.id;

  async function everyPage(cursor?: string): Promise<TimeStat[]> {
    const query = { player, cursor, limit: limits.pageSize };
    const { items, next } = await call((api) => api('GET /stats/times', { query }));
    return next === null ? items : [...items, ...(await everyPage(next))];
  }

  return useQuery({
    queryKey: ['best-times', player],
    queryFn: async () => (player === undefined ? [] : everyPage()),
  });
}

export const timesOn = (times: TimeStat[] | undefined, shape: Shape): TimeStat | undefined =>
  times?.find(
    ({ width, height, difficulty }) =>
      width === shape.width && height === shape.height && difficulty === shape.difficulty,
  );
