import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Icon } from './icon';
import styles from './sticky-link.module.css';

/** A note stuck on the board, which leads to something that is waiting. */
export function StickyLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={styles.note}>
      {children}
      <Icon name="arrow" />
    </Link>
  );
}
