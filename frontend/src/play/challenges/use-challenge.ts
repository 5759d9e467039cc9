import type {
  Challenge,
  NewChallengeInput,
  ResultRow,
} from '@reverse-hangman/shared/contracts/challenge';
import { nullOn } from '@reverse-hangman/shared/problems';
import {
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { NavigateOptions } from 'react-router';
import { usePages, type Pages } from '../../platform/api/queries';
import { useConnection } from '../../platform/api/use-connection';
import { useWatch } from '../../platform/live/use-live';
import { useStart, type Starter } from '../use-start-game';

/** A query whose key begins with this is fetched again whenever the challenge's table changes. */
export const challengeKey = (code: string): QueryKey => ['shared-challenge', code];

/** An answer by REST may have been overtaken by the socket. */
export const newerOf = (known: Challenge | null | undefined, news: Challenge): Challenge =>
  known && known.version > news.version ? known : news;

/** A challenge as the reader may see it, kept up to date. Null for a wrong code, or none. */
export function useChallenge(code: string | null): UseQueryResult<Challenge | null> {
  const { call } = useConnection();
  const queries = useQueryClient();
  const queryKey = challengeKey(code ?? '');
  const query = useQuery({
    queryKey,
    async queryFn() {
      if (code === null) return null;
      const answer = await call((api) => api('GET /challenges/:code', { code })).catch(
        nullOn('not-found', 'invalid-request'),
      );
      return answer && newerOf(queries.getQueryData(queryKey), answer);
    },
    gcTime: 0,
  });

  useWatch(query.data ? { challengeCode: query.data.code } : null, (message) => {
    if (message.type === 'challenge')
      queries.setQueryData(queryKey, newerOf(queries.getQueryData(queryKey), message.challenge));
    if (message.type === 'error') void query.refetch();
  });

  const table = query.data && [query.data.version, query.data.tableVersion].join();
  const lastTable = useRef(table);
  useEffect(() => {
    if (code && table && lastTable.current && table !== lastTable.current)
      void queries.invalidateQueries({
        queryKey: challengeKey(code),
        predicate: (one) => one.queryKey.length > challengeKey(code).length,
      });
    lastTable.current = table;
  }, [queries, code, table]);

  return query;
}

/** The table, the best first. */
export const useResults = (code: string, limit = 50): Pages<ResultRow> =>
  usePages(
    [...challengeKey(code), 'results', limit],
    (api, query) => api('GET /challenges/:code/results', { code, query }),
    { limit },
  );

/** Makes a challenge and goes to its page. */
export const useMakeChallenge = (): Starter<NewChallengeInput> =>
  useStart(
    async (api, body: NewChallengeInput, key) =>
      `/c/${(await api('POST /challenges', { body, key })).code}`,
  );

/** Goes to the reader's board for their current word. */
export const usePlayChallenge = (options?: NavigateOptions): Starter<string> =>
  useStart(
    async (api, code: string) =>
      `/games/${(await api('POST /challenges/:code/games', { code })).id}`,
    options,
  );
