import type { ReactNode } from 'react';
import { Doodle } from './doodle';
import styles from './page.module.css';
import { useTitle } from './use-title';

interface PageProps {
  title: string;
  intro?: string;
  children: ReactNode;
}

export function Page({ title, intro, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className={styles.page}>
      <div className={styles.head}>
        <h1>
          {title}
          <Doodle viewBox="0 0 100 8" preserveAspectRatio="none">
            <path d="M1 5Q35 0 99 3 55 3 22 7" vectorEffect="non-scaling-stroke" />
          </Doodle>
        </h1>
        {intro && <p>{intro}</p>}
      </div>
      {children}
    </div>
  );
}
