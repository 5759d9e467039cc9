import type { Api } from '@reverse-hangman/shared/client/api';
import type { Credentials } from '@reverse-hangman/shared/contracts/account';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useConnection } from '../../platform/api/use-connection';
import { currentRoom } from '../../play/current-room';
import { hasBelongings } from './guest-belongings';
import type { Meeting } from './use-take-over';

/** A room that holds nobody else would close, so the guest stays in it until the account is there. */
async function giveUpSeat(api: Api, code: string, guestId: string): Promise<void> {
  const { players, status } = await api('GET /rooms/:code', { code });
  if (status === 'lobby' && players.length > 1)
    await api('DELETE /rooms/:code/players/:playerId', { code, playerId: guestId });
}

/** Where a guest has games or lists, it stops short of going on as the account, and gives both. */
export function useSignIn(): UseMutationResult<Meeting | null, Error, Credentials> {
  const connection = useConnection();
  const { anonymous, apiOf, session, waiting, switchTo } = connection;
  return useMutation({
    async mutationFn(credentials: Credentials) {
      // Without a token: a refusal here is about the password, and must end nobody's session.
      const account = await anonymous('POST /sessions', { body: credentials });
      const guest = session.get() ?? waiting.get();
      if (guest?.player.guest) {
        const code = currentRoom.get();
        // If this fails, the room drops the absent guest in its own time.
        if (code) await giveUpSeat(apiOf(guest), code, guest.player.id).catch(() => undefined);
        if (await hasBelongings(connection, guest)) return { account, guest };
      }
      switchTo(account);
      return null;
    },
  });
}
