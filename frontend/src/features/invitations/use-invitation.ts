import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import { nullOn } from '@reverse-hangman/shared/problems';
import {
  useMutation,
  useQuery,
  useQueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { useWatch } from '../../platform/live/use-live';

/** No notice says that it has expired, or tells somebody who only has its link anything. */
const lookAgainMs = 30_000;

export const invitationKey = (id: string): QueryKey => ['invitation', id];

/** The data is null if there is no such invitation, or none any more. */
export function useInvitation(id: string): UseQueryResult<Invitation | null> {
  const { call } = useConnection();
  const query = useQuery({
    queryKey: invitationKey(id),
    queryFn: () =>
      call((api) => api('GET /invitations/:id', { id })).catch(
        nullOn('not-found', 'invalid-request'),
      ),
    refetchInterval: ({ state }) => state.data?.status === 'open' && lookAgainMs,
    gcTime: 0,
  });

  // Also in a tab that is out of sight: a live game's clock starts when the other accepts.
  useWatch(usePlayer() && query.data?.status === 'open' ? { me: true } : null, (message) => {
    if (message.type === 'notices') void query.refetch();
  });
  return query;
}

/** Withdraws or declines it. Whatever comes of that, the page then shows how it stands. */
export function useDrop({ id }: Invitation): UseMutationResult<unknown, Error, void> {
  const { call } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: () => call((api) => api('DELETE /invitations/:id', { id })),
    onSettled: () => void queries.invalidateQueries({ queryKey: invitationKey(id) }),
  });
}
