import { isAccount } from '../../platform/api/connection';
import { useConnection, usePlayer } from '../../platform/api/use-connection';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';

/** The id of the guest who has chosen a name, rather than been given one. */
const namedGuest = storedValue<string>('localStorage', 'named-guest');

interface GuestName {
  /** The name that the visitor has chosen, as a guest or for an account. */
  chosen: string | undefined;
  choose: (name: string) => Promise<void>;
}

export function useGuestName(): GuestName {
  const { session, anonymous, call, restore, switchTo } = useConnection();
  const player = usePlayer();
  const named = useStored(namedGuest);

  return {
    chosen: isAccount(player) || named === player?.id ? player?.name : undefined,
    async choose(name) {
      await restore();
      const next = await (session.get()
        ? call((api) => api('PATCH /guests/me', { body: { name } }))
        : anonymous('POST /guests', { body: { name } }));
      namedGuest.set(next.player.id);
      switchTo(next);
    },
  };
}
