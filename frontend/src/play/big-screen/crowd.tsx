import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Face } from '../players/face';
import { markerOfPlayer } from '../players/marker';
import { PlayerName } from '../players/player-name';
import styles from './crowd.module.css';
import { gridFor } from './grid';

interface CrowdProps {
  label: string;
  /** How many cells to plan for. */
  count: number;
  children: ReactNode;
}

/** Fills the room that it is given, and writes as large as that allows. */
export function Crowd({ label, count, children }: CrowdProps): ReactNode {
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

type Arrival = Player & { connected?: boolean };

export function Arrivals({ players }: { players: readonly Arrival[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Crowd label={t('party.screen.players')} count={Math.max(players.length, leastPlanned)}>
      {players.map((player) => (
        <li key={player.id} className={styles.arrival} data-seat={markerOfPlayer(player)}>
          <Face playerId={player.id} away={player.connected === false} />
          <PlayerName player={player} />
        </li>
      ))}
    </Crowd>
  );
}
