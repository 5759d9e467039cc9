import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../../platform/i18n/format';
import { Face } from '../../../play/players/face';
import { markerOfPlayer } from '../../../play/players/marker';
import { PlayerName } from '../../../play/players/player-name';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Empty, Failure } from '../../../ui/notices';
import { MemberChoices } from '../members';
import type { RoomRequest } from '../room';
import { useRoomAction } from '../use-room';
import styles from './parts.module.css';

function Guests({ room }: { room: Room }): ReactNode {
  const { t, i18n } = useTranslation();
  const [picked, setPicked] = useState<string>();
  const list = useRef<HTMLDivElement>(null);
  const { mutate, isPending, error } = useRoomAction();
  const { compare } = new Intl.Collator(i18n.language);
  const guests = room.players
    .filter(({ id }) => id !== room.hostId)
    .sort((one, other) => compare(one.name, other.name));

  function act(request: RoomRequest): void {
    if (isPending) return;
    // The button is about to go, and would take the focus with it.
    list.current?.focus({ preventScroll: true });
    mutate(request, { onSuccess: () => setPicked(undefined) });
  }

  return (
    <div ref={list} tabIndex={-1}>
      {guests.length === 0 && <Empty>{t('party.lobby.nobody')}</Empty>}
      <ul className={styles.guests}>
        {guests.map((guest) => (
          <li key={guest.id}>
            <button
              type="button"
              aria-label={t('member.menu', { name: isolate(guest.name) })}
              aria-expanded={picked === guest.id}
              onClick={() => setPicked(picked === guest.id ? undefined : guest.id)}
            >
              <i data-seat={markerOfPlayer(guest)}>
                <Face playerId={guest.id} away={!guest.connected} />
              </i>
              <PlayerName player={guest} />
              {guest.seat === null && <small>{t('lobby.watching')}</small>}
            </button>
            {picked === guest.id && (
              <div>
                <MemberChoices room={room} member={guest} act={act} />
                <Failure error={error} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The host finds a player by name, and removes or moves them, or hands the role on. */
export function GuestList({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('party.host.guests')}
      </Button>
      <Dialog wide title={t('party.host.guests')} open={open} onClose={() => setOpen(false)}>
        {open && <Guests room={room} />}
      </Dialog>
    </>
  );
}
