import type { ReactNode } from 'react';
import { Icon } from './icon';
import styles from './way.module.css';

interface WayProps {
  /** Says what it is. An empty one keeps its room. */
  line?: string;
  /** A link or a `bare` button, which covers the row. */
  children: ReactNode;
}

/** One row of a list of ways to play. */
export function Way({ line, children }: WayProps): ReactNode {
  return (
    <li className={styles.way}>
      {children}
      {line !== undefined && <small>{line}</small>}
      <Icon name="forth" />
    </li>
  );
}
