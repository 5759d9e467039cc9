import type { Session } from '@reverse-hangman/shared/contracts/player';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';

export interface Meeting {
  account: Session;
  guest: Session;
}

/** The services that hold unfinished games and lists hear of a takeover within this time. */
const heardMs = 3000;

/** Gives the guest's things to the account, and goes on as that. */
export function useTakeOver(): UseMutationResult<void, Error, Meeting> {
  const { settle, switchTo, waiting } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ({ account, guest }: Meeting) =>
      settle(account, async (api) => {
        await api('POST /accounts/me/guests', { body: { token: guest.token } });
        switchTo(account);
        waiting.set(undefined);
        setTimeout(() => void queries.invalidateQueries(), heardMs);
      }),
  });
}
