import type { Api } from '@reverse-hangman/shared/client/api';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';

export const statsPaths = {
  wordStats: '/stats/words',
  firstLetterStats: '/stats/first-letters',
  letterStats: '/stats/letters',
  outcomeStats: '/stats/outcomes',
  timeStats: '/stats/times',
  dayStats: '/stats/summary',
  playerRecord: '/stats/record',
} as const;

export type Stat = keyof typeof statsPaths;
export type QueryOf<Name extends Stat> = NonNullable<Parameters<Api[Name]>[0]>;
export type AnswerOf<Name extends Stat> = Awaited<ReturnType<Api[Name]>>;

/** Whose view of the figures it is: only the player's own call carries a token. */
export type Eyes = 'own' | 'anybody';

type StatsApi = { [Name in Stat]: (query: QueryOf<Name>) => Promise<AnswerOf<Name>> };

/** The figures of the query before stay on the screen until those of a new one are in. */
export function useStats<Name extends Stat>(
  name: Name,
  query: QueryOf<Name>,
  eyes: Eyes,
): UseQueryResult<AnswerOf<Name>> {
  const { call, anonymous } = useConnection();
  const ask = (api: StatsApi): Promise<AnswerOf<Name>> => api[name](query);
  return useQuery<AnswerOf<Name>>({
    queryKey: ['statistics', name, query, eyes],
    queryFn: () => (eyes === 'own' ? call(ask) : ask(anonymous)),
    placeholderData: keepPreviousData,
  });
}
