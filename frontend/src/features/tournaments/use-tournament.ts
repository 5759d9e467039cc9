import type { Api } from '@reverse-hangman/shared/client/api';
import type { Standing, Tournament } from '@reverse-hangman/shared/contracts/tournament';
import { limits } from '@reverse-hangman/shared/limits';
import { nullOn } from '@reverse-hangman/shared/problems';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type QueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { usePages, type Pages } from '../../platform/api/queries';
import { useConnection } from '../../platform/api/use-connection';
import { useWatch } from '../../platform/live/use-live';

const tournamentKey = (code: string): QueryKey => ['tournament', code];

/** The answer, unless the watch has told of the tournament meanwhile. That may be a pairing. */
async function latest(
  queries: QueryClient,
  code: string,
  answer: Promise<Tournament>,
): Promise<Tournament> {
  const before = queries.getQueryState(tournamentKey(code));
  const answered = await answer;
  const after = queries.getQueryState<Tournament | null>(tournamentKey(code));
  return after?.data && after.dataUpdateCount !== before?.dataUpdateCount ? after.data : answered;
}

/** A tournament as the reader may see it, kept up to date. Null for a wrong code, or none. */
export function useTournament(code: string | null): UseQueryResult<Tournament | null> {
  const { call } = useConnection();
  const queries = useQueryClient();
  const queryKey = tournamentKey(code ?? '');
  const query = useQuery({
    queryKey,
    async queryFn() {
      if (code === null) return null;
      const answer = call((api) => api('GET /tournaments/:code', { code }));
      return latest(queries, code, answer).catch(nullOn('not-found', 'invalid-request'));
    },
    gcTime: 0,
  });

  useWatch(query.data ? { tournamentCode: query.data.code } : null, (message) => {
    if (message.type === 'tournament') queries.setQueryData(queryKey, message.tournament);
    if (message.type === 'error') void query.refetch();
  });
  return query;
}

async function play(api: Api, code: string, playing: boolean): Promise<Tournament> {
  if (playing) return api('POST /tournaments/:code/players', { code });
  await api('DELETE /tournaments/:code/players', { code });
  return api('GET /tournaments/:code', { code });
}

/** True joins or goes on, and false pauses. */
export function usePlaying(code: string): UseMutationResult<Tournament, Error, boolean> {
  const { callAsPlayer } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: (playing: boolean) =>
      latest(
        queries,
        code,
        callAsPlayer((api) => play(api, code, playing)),
      ),
    onSuccess: (tournament) => void queries.setQueryData(tournamentKey(code), tournament),
  });
}

const rowsRefetchMs = 5000;

/** The whole table, page by page. Only its top comes with the watch. */
export const useResults = ({ code, status }: Tournament, enabled: boolean): Pages<Standing> =>
  usePages(
    ['tournament-results', code, status === 'over'],
    (api, query) => api('GET /tournaments/:code/results', { code, query }),
    { limit: limits.pageSize, enabled, refetchMs: status === 'over' ? 0 : rowsRefetchMs },
  );
