import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { linkTo } from '../../play/online/codes';
import { CodeToType, Invitation } from '../../play/online/invitation';
import { Face } from '../../play/players/face';
import styles from './rooms.module.css';

const facesShown = 32;

export function RoomInvitation({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const link = linkTo('room', room);

  return (
    <Invitation
      link={link}
      advice={t('lobby.invite')}
      message={t('lobby.message', { kind: t(`kinds.${room.kind}`) })}
    >
      <CodeToType link={link} code={room.code}>
        <span className={styles.faces}>
          {room.players.slice(-facesShown).map(({ id }) => (
            <Face key={id} playerId={id} />
          ))}
        </span>
        <p role="status">{t('lobby.present', { count: room.players.length })}</p>
      </CodeToType>
    </Invitation>
  );
}
