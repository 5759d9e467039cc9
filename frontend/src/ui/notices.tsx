import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../i18n/use-problem-text';
import { Doodle } from './doodle';
import styles from './notices.module.css';

export function Loading(): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="status" className={styles.loading}>
      <Doodle viewBox="0 0 80 24" width="80">
        <path
          pathLength={1}
          d="M2 18C22 22 28 2 19 3S18 24 36 19 48 1 41 3 41 24 58 19 70 8 78 9"
        />
      </Doodle>
      {t('site.loading')}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.empty}>{children}</p>;
}

interface ProblemProps {
  code: ProblemCode;
  /** What happens next, or a way out. */
  children?: ReactNode;
}

export function Problem({ code, children }: ProblemProps): ReactNode {
  const problemText = useProblemText();
  return (
    <p role="alert" className={styles.problem}>
      <strong>{problemText(code)}</strong> {children}
    </p>
  );
}
