import { createTransport } from '@reverse-hangman/shared/client/transport';
import type { ApiDocument } from '@reverse-hangman/shared/openapi/format';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { Reference } from './reference';

export default function ApiDocsPage(): ReactNode {
  const { t } = useTranslation();
  const { baseUrl } = useConnection();
  const query = useQuery({
    queryKey: ['openapi'],
    queryFn: () => createTransport({ baseUrl }).json<ApiDocument>('GET', '/openapi.json'),
    staleTime: Infinity,
  });

  return (
    <Page title={t('apiDocs.title')} intro={t('apiDocs.intro')}>
      <Loaded query={query}>{(api) => <Reference api={api} />}</Loaded>
    </Page>
  );
}
