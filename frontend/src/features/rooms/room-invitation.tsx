import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Invitation } from '../../play/online/invitation';
import { Face } from '../../play/players/face';
import styles from './lobby.module.css';
import { spacedCode } from './room';

export function RoomInvitation({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const link = room.link ?? new URL(`rooms/${room.code}`, document.baseURI).href;
  const site = link.replace(/^https?:\/\/|\/rooms\/\w+$/g, '');

  return (
    <Invitation
      link={link}
      advice={t('lobby.invite')}
      message={t('lobby.message', { kind: t(`kinds.${room.kind}`) })}
    >
      <div className={styles.projected}>
        <p>{t('lobby.typeCode', { site })}</p>
        <b>{spacedCode(room.code)}</b>
        <span>
          {room.players.map(({ id }) => (
            <Face key={id} playerId={id} />
          ))}
        </span>
        <p role="status">{t('lobby.present', { count: room.players.length })}</p>
      </div>
    </Invitation>
  );
}
