import type { Api, ApiAnswer, ApiQuery } from '@reverse-hangman/shared/client/api';
import type { statsApi } from '@reverse-hangman/shared/routes/history';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';

type PathIn<Call> = Call extends `GET ${infer Path}` ? Path : never;

export type Stat = PathIn<keyof typeof statsApi>;
export type QueryOf<Name extends Stat> = ApiQuery<`GET ${Name}`>;
export type AnswerOf<Name extends Stat> = ApiAnswer<`GET ${Name}`>;

/** Whose view of the figures it is: only the player's own call carries a token. */
export type Eyes = 'own' | 'anybody';

/** The figures of the query before stay on the screen until those of a new one are in. */
export function useStats<Name extends Stat>(
  name: Name,
  query: QueryOf<Name>,
  eyes: Eyes,
): UseQueryResult<AnswerOf<Name>> {
  const { call, anonymous } = useConnection();
  const ask = (api: Api): Promise<AnswerOf<Name>> =>
    api<`GET ${Stat}`>(`GET ${name}`, { query }) as Promise<AnswerOf<Name>>;
  return useQuery<AnswerOf<Name>>({
    queryKey: ['statistics', name, query, eyes],
    queryFn: () => (eyes === 'own' ? call(ask) : ask(anonymous)),
    placeholderData: keepPreviousData,
  });
}
