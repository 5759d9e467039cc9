import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { Session } from '@reverse-hangman/shared/contracts/player';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import type { Connection } from '../../platform/api/connection';
import { useConnection } from '../../platform/api/use-connection';

/** Whether a guest has anything to take over. What cannot be looked up just now may be there. */
export async function hasBelongings({ apiOf }: Connection, guest: Session): Promise<boolean> {
  const [api, limit] = [apiOf(guest), 1];
  try {
    const pages = await Promise.all([
      api('GET /history', { query: { limit, player: guest.player.id } }),
      api('GET /games', { query: { limit } }),
      api('GET /challenges', { query: { limit } }),
      api('GET /invitations', { query: { limit } }),
      api('GET /dictionaries', { query: { limit, mine: true } }),
    ]);
    return pages.some(({ items }) => items.length > 0);
  } catch (error) {
    return codeOf(error) !== 'unauthenticated';
  }
}

export interface Takeover {
  account: Session;
  guest: Session;
}

/** The services that hold unfinished games and lists hear of a takeover within this time. */
const heardMs = 3000;

/** Gives the guest's things to the account, and goes on as that. */
export function useTakeOver(): UseMutationResult<void, Error, Takeover> {
  const { settle, switchTo, waiting } = useConnection();
  const queries = useQueryClient();
  return useMutation({
    mutationFn: ({ account, guest }: Takeover) =>
      settle(account, async (api) => {
        await api('POST /accounts/me/guests', { body: { token: guest.token } });
        switchTo(account);
        waiting.set(undefined);
        setTimeout(() => void queries.invalidateQueries(), heardMs);
      }),
  });
}
