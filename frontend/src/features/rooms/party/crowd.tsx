import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Face } from '../../../play/players/face';
import { Icon, type IconName } from '../../../ui/icon';
import { Spoken } from '../../../ui/notices';
import type { Member } from '../room';
import styles from './crowd.module.css';
import { markerOfPlayer } from './marker';
import { gridFor, type Runner } from './party';

interface GridProps {
  label: string;
  /** How many cells to plan for. */
  count: number;
  children: ReactNode;
}

/** Fills the room that it is given, and writes as large as that allows. */
function Grid({ label, count, children }: GridProps): ReactNode {
  const { look, columns, rows } = gridFor(count);
  return (
    <div className={styles.room}>
      <div>
        <ul
          aria-label={label}
          className={styles.crowd}
          data-look={look}
          style={{ '--columns': columns, '--rows': rows } as CSSProperties}
        >
          {children}
        </ul>
      </div>
    </div>
  );
}

/** So that the first few to arrive do not each shift the others. */
const leastPlanned = 10;

export function Arrivals({ players }: { players: readonly Member[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Grid label={t('party.screen.players')} count={Math.max(players.length, leastPlanned)}>
      {players.map((player) => (
        <li key={player.id} className={styles.arrival} data-seat={markerOfPlayer(player)}>
          <Face playerId={player.id} away={!player.connected} />
          <bdi>{player.name}</bdi>
        </li>
      ))}
    </Grid>
  );
}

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
    <Grid label={t('party.screen.players')} count={runners.length}>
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
            <bdi>{player.name}</bdi>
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
    </Grid>
  );
}
