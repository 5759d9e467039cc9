import type { ReactNode } from 'react';
import { Face } from '../players/face';
import { markerOfPlayer } from '../players/marker';
import { PlayerName } from '../players/player-name';
import { Results } from './results';
import type { Row } from './rows';
import styles from './table.module.css';

interface TableProps {
  /** A `mark` goes after the name, and a `result` takes the place of the points. */
  rows: readonly (Row & { mark?: ReactNode; result?: ReactNode })[];
  /** Whose row is marked. */
  you?: string;
}

/** As large as the font around it. */
export function Table({ rows, you }: TableProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Results className={styles.table}>
      {rows.map(({ player, place, points, gained, mark, result }) => (
        <tr key={player.id} data-seat={markerOfPlayer(player)} aria-current={player.id === you}>
          <td>{place}</td>
          <th scope="row">
            <Face playerId={player.id} />
            <PlayerName player={player} />
            {mark}
          </th>
          <td>
            {Boolean(gained) && <small>+{gained}</small>} {result ?? <b>{points}</b>}
          </td>
        </tr>
      ))}
    </Results>
  );
}
