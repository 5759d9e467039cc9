import type { ReactNode } from 'react';
import styles from './rule.module.css';

export function Rules({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.rules}>{children}</div>;
}

interface RuleProps {
  title: string;
  text: string;
  /** Goes beside the text. */
  children?: ReactNode;
}

export function Rule({ title, text, children }: RuleProps): ReactNode {
  return (
    <section className={styles.rule} data-illustrated={children !== undefined}>
      <div>
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {children}
    </section>
  );
}
