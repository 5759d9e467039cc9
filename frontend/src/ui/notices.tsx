import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../platform/i18n/use-problem-text';
import { Doodle } from './doodle';
import styles from './notices.module.css';

export function Loading({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div role="status" className={styles.loading}>
      <Doodle viewBox="0 0 80 24" width="80">
        <path
          pathLength={1}
          d="M2 18C22 22 28 2 19 3S18 24 36 19 48 1 41 3 41 24 58 19 70 8 78 9"
        />
      </Doodle>
      {children ?? t('site.loading')}
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.empty}>{children}</p>;
}

interface AlertProps {
  id?: string;
  text: string;
  /** What happens next, or a way out. */
  children?: ReactNode;
}

export function Alert({ id, text, children }: AlertProps): ReactNode {
  return (
    <p id={id} role="alert" className={styles.problem}>
      <strong>{text}</strong> {children}
    </p>
  );
}

type ProblemProps = Pick<AlertProps, 'children'> & { code: ProblemCode };

export function Problem({ code, children }: ProblemProps): ReactNode {
  const problemText = useProblemText();
  return <Alert text={problemText(code)}>{children}</Alert>;
}
