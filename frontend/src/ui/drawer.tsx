import type { ReactNode } from 'react';
import styles from './drawer.module.css';

/** Options that stay out of the way until they are wanted. */
export function Drawer({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.drawer}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
