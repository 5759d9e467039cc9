import type { ReactNode } from 'react';
import styles from './board.module.css';

/** Swaps the markers of Reverse Hangman: here a hit is the good news, and a miss the bad. */
export function Markers({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.markers}>
      <div>{children}</div>
    </div>
  );
}
