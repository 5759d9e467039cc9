import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { doorTo, siteOf, spacedCode, type Door } from '../../play/online/codes';
import { Invitation } from '../../play/online/invitation';
import { Face } from '../../play/players/face';
import styles from './rooms.module.css';

export const doorOf = (room: Room): Door => doorTo('rooms', room);

const facesShown = 32;

export function RoomInvitation({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const { link } = doorOf(room);

  return (
    <Invitation
      link={link}
      advice={t('lobby.invite')}
      message={t('lobby.message', { kind: t(`kinds.${room.kind}`) })}
    >
      <div className={styles.projected}>
        <p>{t('lobby.typeCode', { site: siteOf(link) })}</p>
        <b>{spacedCode(room.code)}</b>
        <span>
          {room.players.slice(-facesShown).map(({ id }) => (
            <Face key={id} playerId={id} />
          ))}
        </span>
        <p role="status">{t('lobby.present', { count: room.players.length })}</p>
      </div>
    </Invitation>
  );
}
