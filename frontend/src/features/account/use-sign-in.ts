import type { Api } from '@reverse-hangman/shared/client/api';
import type { Credentials } from '@reverse-hangman/shared/contracts/account';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useConnection } from '../../api/use-connection';
import { currentRoom } from '../../play/current-room';

/** A room that holds nobody else would close, so the guest stays in it until the account is there. */
async function giveUpSeat(api: Api, code: string, guestId: string): Promise<void> {
  const { players, status } = await api.getRoom(code);
  if (status === 'lobby' && players.length > 1) await api.removeFromRoom(code, guestId);
}

export function useSignIn(): UseMutationResult<void, Error, Credentials> {
  const { anonymous, call, session, switchTo } = useConnection();
  return useMutation({
    async mutationFn(credentials: Credentials) {
      // Without a token: a refusal here is about the password, and must end nobody's session.
      const next = await anonymous.signIn(credentials);
      const code = currentRoom.get();
      const guestId = session.get()?.player.id;
      // If this fails, the room drops the absent guest in its own time.
      if (code && guestId)
        await call((api) => giveUpSeat(api, code, guestId)).catch(() => undefined);
      switchTo(next);
    },
  });
}
