import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../platform/api/use-connection';
import { isolate } from '../../platform/i18n/format';
import { useStored } from '../../platform/storage/use-stored';
import { Button } from '../../ui/button';
import { Failure, Loaded } from '../../ui/notices';
import { Page, Panel } from '../../ui/page';
import { Swagger } from './swagger';

export default function ApiDocsPage(): ReactNode {
  const { t } = useTranslation();
  const { baseUrl, anonymous, callAsPlayer, session } = useConnection();
  const visitor = useStored(session);
  const becomingGuest = useMutation({ mutationFn: () => callAsPlayer((api) => api('GET /me')) });
  const query = useQuery({
    queryKey: ['openapi'],
    // With the whole address, a curl line can be pasted as it is.
    queryFn: async () => ({
      ...(await anonymous('GET /openapi.json')),
      servers: [{ url: baseUrl }],
    }),
    staleTime: Infinity,
  });

  return (
    <Page title={t('apiDocs.title')} intro={t('apiDocs.intro')}>
      <Panel title={t('apiDocs.tryIt')}>
        <p role="status">
          {visitor
            ? t('apiDocs.asYou', { name: isolate(visitor.player.name) })
            : t('apiDocs.noToken')}
        </p>
        {!visitor && (
          <p>
            <Button onClick={() => becomingGuest.mutate()}>{t('apiDocs.getToken')}</Button>
          </p>
        )}
        <Failure error={becomingGuest.error} />
        <p>
          <a href={`${baseUrl}/openapi.json`}>{t('apiDocs.document')}</a>
        </p>
      </Panel>
      <Loaded query={query}>{(spec) => <Swagger spec={spec} token={visitor?.token} />}</Loaded>
    </Page>
  );
}
