import type { Player } from '@reverse-hangman/shared/contracts/player';
import { hasReason } from '@reverse-hangman/shared/problems';
import type { TFunction } from 'i18next';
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
  const { session, anonymous, call, restore, switchTo, guestCode } = useConnection();
  const player = usePlayer();
  const named = useStored(namedGuest);

  return {
    chosen: isAccount(player) || named === player?.id ? player?.name : undefined,
    async choose(name) {
      await restore();
      const next = await (session.get()
        ? call((api) => api('PATCH /guests/me', { body: { name } }))
        : anonymous('POST /guests', { body: { name, code: guestCode?.() } }));
      namedGuest.set(next.player.id);
      switchTo(next);
    },
  };
}

/** What history calls the owner of a deleted account. */
const anonymous = 'Anonymous';

/** For a name that has a `BotMark` after it. */
export const bareNameOf = (t: TFunction, { name, guest }: Player): string =>
  guest && name === anonymous ? t('profile.anonymous') : name;

/** A player's name in a sentence or a label. A bot's says that it is one. */
export const nameOf = (t: TFunction, player: Player): string =>
  player.bot ? t('bots.named', { name: player.name }) : bareNameOf(t, player);

/** Whether the server turned a name down for what it says. */
export const isNameRefused = (error: unknown): boolean => hasReason(error, 'bad-name');
