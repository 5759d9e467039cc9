import type { ReactNode } from 'react';
import { Face } from './face';
import styles from './face.module.css';

/** A player's face at the head of a page about them. */
export function Portrait({ playerId }: { playerId: string }): ReactNode {
  return (
    <div className={styles.portrait}>
      <Face playerId={playerId} />
    </div>
  );
}
