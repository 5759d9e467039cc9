import type { Api, ApiAnswer, ApiQuery } from '@reverse-hangman/shared/client/api';
import type { TimeStat } from '@reverse-hangman/shared/contracts/stats';
import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { kindsWithout } from '@reverse-hangman/shared/games/traits';
import { limits } from '@reverse-hangman/shared/limits';
import type { statsApi } from '@reverse-hangman/shared/routes/history';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Connection } from '../../platform/api/connection';
import { barrierIn } from '../../platform/api/door';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useSite } from '../../platform/api/use-site';

/** The games in which a player has a record. */
export const recordKinds = kindsWithout('tiebreakOnly');
export type RecordKind = (typeof recordKinds)[number];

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

type PathIn<Call> = Call extends `GET ${infer Path}` ? Path : never;

export type Stat = Exclude<PathIn<keyof typeof statsApi>, '/stats/rounds'>;
export type QueryOf<Name extends Stat> = ApiQuery<`GET ${Name}`>;
export type AnswerOf<Name extends Stat> = ApiAnswer<`GET ${Name}`>;

/** Whose view of the figures it is: only the player's own call carries a token. */
export type Audience = 'own' | 'anybody';

/** A site that keeps its figures to accounts needs the token whatever the audience. */
export function useReader(audience: Audience): Connection['call'] {
  const { call, anonymous } = useConnection();
  const isPrivate = useSite()?.publicData === false;
  if (audience === 'own' || isPrivate) return call;
  return (ask) =>
    ask(anonymous).catch((error: unknown) => {
      if (barrierIn(error)) return call(ask);
      throw error;
    });
}

/** The figures of the query before stay on the screen until those of a new one are in. */
export function useStats<Name extends Stat>(
  name: Name,
  query: QueryOf<Name>,
  audience: Audience,
): UseQueryResult<AnswerOf<Name>> {
  const read = useReader(audience);
  const ask = (api: Api): Promise<AnswerOf<Name>> =>
    api<`GET ${Stat}`>(`GET ${name}`, { query }) as Promise<AnswerOf<Name>>;
  return useQuery<AnswerOf<Name>>({
    queryKey: ['statistics', name, query, audience],
    queryFn: () => read(ask),
    placeholderData: keepPreviousData,
  });
}
