import type { Api } from '@reverse-hangman/shared/client/api';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useConnection } from '../../../platform/api/use-connection';

/** The account is read again even after a failure, since only the answer may have been lost. */
export function useChange<Answer>(
  send: (api: Api) => Promise<Answer>,
  onSuccess?: (answer: Answer) => void,
): UseMutationResult<Answer, Error, void> {
  const { call } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: () => call(send),
    onSuccess,
    onSettled: () => void queries.invalidateQueries({ queryKey: ['admin', 'account'] }),
    gcTime: 0,
  });
}
