import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../i18n/isolate';
import { PresenceDot } from '../../players/presence-dot';
import { Button } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { membersAt, type Member } from './room';
import styles from './teams.module.css';
import type { RoomAction } from './use-room';

export interface SeatProps {
  room: Room;
  you: Member;
  seat: Seat | null;
  act: RoomAction['mutate'];
}

/** Asks first, since there is no way back in. */
function Remove({ member, onRemove }: { member: Member; onRemove: () => void }): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const label = t('lobby.remove', { name: isolate(member.name) });

  return (
    <>
      <button
        type="button"
        aria-label={label}
        className={styles.remove}
        onClick={() => setAsking(true)}
      >
        <Icon name="cross" />
      </button>
      {asking && (
        <Dialog title={label} open onClose={close}>
          <p>{t('lobby.removeText')}</p>
          <ButtonRow>
            <Button look="filled" onClick={close}>
              {t('site.cancel')}
            </Button>
            <Button
              onClick={() => {
                close();
                onRemove();
              }}
            >
              {t('lobby.removeConfirm')}
            </Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}

export function Members({ room, you, seat, act }: SeatProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ul aria-live="polite" className={styles.members}>
      {membersAt(room, seat).map((member) => (
        <li key={member.id}>
          <PresenceDot connected={member.connected} />
          <span>
            <bdi title={member.name}>{member.name}</bdi>{' '}
            {member.id === you.id && <small>{t('lobby.you')}</small>}{' '}
            {member.id === room.hostId && <mark>{t('lobby.host')}</mark>}
          </span>
          {you.id === room.hostId && member.id !== you.id && (
            <Remove
              member={member}
              onRemove={() => act((api) => api.removeFromRoom(room.code, member.id))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
