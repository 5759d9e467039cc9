import type { ReactNode } from 'react';
import styles from './admin.module.css';

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={styles.facts}>{children}</dl>;
}

interface FactProps {
  name: string;
  /** Its words must say so too. */
  trouble?: boolean;
  children: ReactNode;
}

export function Fact({ name, trouble, children }: FactProps): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd data-trouble={trouble}>{children}</dd>
    </div>
  );
}
