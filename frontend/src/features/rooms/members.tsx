import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Face } from '../../play/players/face';
import { MemberMenu } from './member-menu';
import styles from './members.module.css';
import { membersAt, type Member } from './room';
import type { RoomAction } from './use-room';

export interface SeatProps {
  room: Room;
  you: Member;
  seat: Seat | null;
  act: RoomAction['mutate'];
}

export function Members({ room, you, seat, act }: SeatProps): ReactNode {
  const { t } = useTranslation();
  return (
    <ul aria-live="polite" className={styles.members} data-watching={seat === null}>
      {membersAt(room, seat).map((member) => {
        const presence = t(member.connected ? 'live.connected' : 'live.away');
        return (
          <li key={member.id}>
            <i role="img" aria-label={presence} title={presence}>
              <Face playerId={member.id} away={!member.connected} />
            </i>
            <span>
              <bdi title={member.name}>{member.name}</bdi>{' '}
              {member.id === you.id && <small>{t('lobby.you')}</small>}{' '}
              {member.waiting && <small>{t('lobby.waiting')}</small>}{' '}
              {member.id === room.hostId && <mark>{t('lobby.host')}</mark>}
            </span>
            {you.id === room.hostId && member.id !== you.id && (
              <MemberMenu room={room} member={member} act={act} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
