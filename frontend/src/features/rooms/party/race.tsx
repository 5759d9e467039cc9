import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Crowd } from '../../../play/big-screen/crowd';
import { Face } from '../../../play/players/face';
import { markerOfPlayer } from '../../../play/players/marker';
import { nameOf } from '../../../play/players/names';
import { Icon, type IconName } from '../../../ui/icon';
import { Spoken } from '../../../ui/notices';
import type { Runner } from './party';
import styles from './race.module.css';

const marks: Partial<Record<Runner['status'], IconName>> = {
  won: 'tick',
  lost: 'cross',
  wordmaster: 'pencil',
  waiting: 'clock',
};

/** How far each has come with the open word. */
export function Race({ runners }: { runners: readonly Runner[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Crowd label={t('party.screen.players')} count={runners.length}>
      {runners.map(({ player, status, progress }) => {
        const mark = marks[status];
        return (
          <li
            key={player.id}
            className={styles.runner}
            data-seat={markerOfPlayer(player)}
            data-status={status}
            style={{ '--progress': `${status === 'won' ? 100 : progress}%` } as CSSProperties}
          >
            <bdi>{nameOf(t, player)}</bdi>
            <span className={styles.mark}>{mark && <Icon name={mark} />}</span>
            <span className={styles.track}>
              <i>
                <Face playerId={player.id} away={status === 'lost' || status === 'waiting'} />
              </i>
            </span>
            <Spoken>{t(`party.status.${status}`, { progress })}</Spoken>
          </li>
        );
      })}
    </Crowd>
  );
}
