import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../platform/api/problems';
import { Button } from './button';
import { Loading, Problem } from './notices';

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
