import type { Room } from '@reverse-hangman/shared/contracts/room';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Invitation } from '../../play/online/invitation';
import { Face } from '../../play/players/face';
import { spacedCode } from './room';
import styles from './rooms.module.css';

export const linkTo = ({ link, code }: Room): string =>
  link ?? new URL(`rooms/${code}`, document.baseURI).href;

/** What to type into a browser, to get to the box for a code. */
export const siteOf = (link: string): string => link.replace(/^https?:\/\/|\/rooms\/\w+$/g, '');

const facesShown = 32;

export function RoomInvitation({ room }: { room: Room }): ReactNode {
  const { t } = useTranslation();
  const link = linkTo(room);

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
