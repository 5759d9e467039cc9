import type { ReactNode } from 'react';
import styles from './panel.module.css';

/** One topic of a page, under its heading. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className={styles.panel}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Side by side where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}

/** One narrow column, for a page that asks one thing. */
export function Narrow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.narrow}>{children}</div>;
}
