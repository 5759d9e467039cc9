import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { barrierIn, type Barrier } from '../platform/api/door';
import { useProblemText } from '../platform/i18n/format';
import { Button } from './button';
import { Doodle } from './icon';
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

/** In the place of what the site keeps to its accounts. Nothing has gone wrong, so it is no alert. */
export function AccountsOnly({ barrier }: { barrier: Barrier }): ReactNode {
  const { t } = useTranslation();
  const query = new URLSearchParams({ next: useLocation().pathname });
  return (
    <Empty>
      {t(`access.barriers.${barrier}`)} <Link to={`/sign-in?${query}`}>{t('account.signIn')}</Link>
    </Empty>
  );
}

/** Why a call has failed, if it has. */
export function Failure({ error }: { error: Error | null }): ReactNode {
  return error && <Problem code={codeOf(error)} />;
}

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'failureReason'> & {
    refetch: () => Promise<unknown>;
  };
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else why there is none yet. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { t } = useTranslation();
  if (query.data !== undefined) return children(query.data);
  const barrier = barrierIn(query.error);
  if (barrier) return <AccountsOnly barrier={barrier} />;
  if (query.error) {
    return (
      <Problem code={codeOf(query.error)}>
        <Button look="quiet" onClick={() => void query.refetch()}>
          {t('site.retry')}
        </Button>
      </Problem>
    );
  }
  if (query.failureReason) {
    return <Problem code={codeOf(query.failureReason)}>{t('site.retrying')}</Problem>;
  }
  return <Loading />;
}

/** Text for screen readers alone. */
export function Spoken(props: ComponentProps<'span'>): ReactNode {
  return <span className={styles.spoken} {...props} />;
}
