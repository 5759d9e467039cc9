import type { Api, ApiAnswer } from '@reverse-hangman/shared/client/api';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import { Fact } from '../parts';

const refreshMs = 10_000;
const soonMs = 1000;

/** It fails at once, so that what is down shows as down. The next refresh is the retry. */
function useStatus<Status>(
  name: string,
  read: (api: Api) => Promise<Status>,
  isUnfinished: (status: Status) => boolean = () => false,
): UseQueryResult<Status> {
  const { call } = useConnection();
  return useQuery({
    queryKey: ['admin', 'overview', name],
    queryFn: () => call(read),
    retry: false,
    refetchInterval: ({ state: { data, error } }) =>
      !error && data !== undefined && isUnfinished(data) ? soonMs : refreshMs,
  });
}

export interface Statuses {
  history: UseQueryResult<ApiAnswer<'GET /admin/overview'>>;
  games: UseQueryResult<ApiAnswer<'GET /admin/overview/games'>>;
  backups: UseQueryResult<ApiAnswer<'GET /admin/overview/backups'>>;
  words: UseQueryResult<ApiAnswer<'GET /admin/overview/words'>>;
}

export const useStatuses = (): Statuses => ({
  history: useStatus(
    'history',
    (api) => api('GET /admin/overview'),
    ({ counting }) => counting,
  ),
  games: useStatus('games', (api) => api('GET /admin/overview/games')),
  backups: useStatus('backups', (api) => api('GET /admin/overview/backups')),
  words: useStatus('words', (api) => api('GET /admin/overview/words')),
});

interface ReadingProps {
  name: string;
  from: UseQueryResult;
  /** Undefined while it is not known yet. */
  value: ReactNode;
  trouble?: boolean;
}

/** One figure. That of a service which is down is not shown, since it may be long out of date. */
export function Reading({ name, from, value, trouble }: ReadingProps): ReactNode {
  const { t } = useTranslation();
  if (from.error) return <Fact name={name}>{t('admin.overview.unknown')}</Fact>;
  if (from.data === undefined) return <Fact name={name}>…</Fact>;
  return (
    <Fact name={name} trouble={trouble}>
      {typeof value === 'number' ? t('admin.number', { value }) : (value ?? '…')}
    </Fact>
  );
}
