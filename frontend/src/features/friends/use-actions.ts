import type { Api } from '@reverse-hangman/shared/client/api';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';
import { relationsKey } from './use-friends';

export type Action = 'ask' | 'accept' | 'decline' | 'takeBack' | 'remove' | 'block' | 'unblock';

/** What came of an action. Asking accepts if the other was quicker, and the reverse. */
type Done = Exclude<Action, 'ask' | 'accept'> | 'asked' | 'friend';

export type Actions = UseMutationResult<Done, Error, { action: Action; player: Player }>;

async function perform(api: Api, action: Action, id: string): Promise<Done> {
  if (action === 'ask' || action === 'accept')
    return (await api('PUT /friends/:id', { id })).status === 'friend' ? 'friend' : 'asked';
  if (action === 'block') await api('PUT /blocks/:id', { id });
  else if (action === 'unblock') await api('DELETE /blocks/:id', { id });
  else await api('DELETE /friends/:id', { id });
  return action;
}

/** One for a page, so that what is said of an action outlasts the row in which it was done. */
export function useActions(): Actions {
  const { call } = useConnection();
  const queries = useQueryClient();
  const refresh = (): Promise<void> => queries.invalidateQueries({ queryKey: [relationsKey] });
  return useMutation({
    mutationFn: ({ action, player }) => call((api) => perform(api, action, player.id)),
    onSuccess: refresh,
    // It may be done all the same. Reading is tried until it works, so the failure does not wait.
    onError: () => void refresh(),
  });
}
