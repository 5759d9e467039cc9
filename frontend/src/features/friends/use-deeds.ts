import type { Api } from '@reverse-hangman/shared/client/api';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';
import { relationsKey } from './use-friends';

export type Deed = 'ask' | 'accept' | 'decline' | 'takeBack' | 'remove' | 'block' | 'unblock';

/** What came of a deed. Asking accepts if the other was quicker, and the reverse. */
type Done = Exclude<Deed, 'ask' | 'accept'> | 'asked' | 'friend';

export type Deeds = UseMutationResult<Done, Error, { deed: Deed; player: Player }>;

async function perform(api: Api, deed: Deed, id: string): Promise<Done> {
  if (deed === 'ask' || deed === 'accept')
    return (await api('PUT /friends/:id', { id })).status === 'friend' ? 'friend' : 'asked';
  if (deed === 'block') await api('PUT /blocks/:id', { id });
  else if (deed === 'unblock') await api('DELETE /blocks/:id', { id });
  else await api('DELETE /friends/:id', { id });
  return deed;
}

/** One for a page, so that what is said of a deed outlasts the row in which it was done. */
export function useDeeds(): Deeds {
  const { call } = useConnection();
  const queries = useQueryClient();
  const refresh = (): Promise<void> => queries.invalidateQueries({ queryKey: [relationsKey] });
  return useMutation({
    mutationFn: ({ deed, player }) => call((api) => perform(api, deed, player.id)),
    onSuccess: refresh,
    // It may be done all the same. Reading is tried until it works, so the failure does not wait.
    onError: () => void refresh(),
  });
}
