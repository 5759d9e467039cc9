import { codeOf } from '@reverse-hangman/shared/client/retry';
import type { HostPage as Content } from '@reverse-hangman/shared/contracts/site';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useParams } from 'react-router';
import { useConnection } from '../../platform/api/use-connection';
import { Loaded } from '../../ui/notices';
import { Page } from '../../ui/page';
import styles from './host-page.module.css';

function Article({ page: { title, language, html } }: { page: Content }): ReactNode {
  const { hash } = useLocation();
  // The text comes too late for the browser to find a link's heading by itself.
  useEffect(() => {
    const headings = [...document.querySelectorAll('article [id]')];
    headings.find(({ id }) => `#${encodeURIComponent(id)}` === hash)?.scrollIntoView();
  }, [hash, html]);

  return (
    <div lang={language ?? undefined}>
      <Page title={title}>
        {/* game-service has escaped whatever HTML the file holds. */}
        <article dir="auto" className={styles.prose} dangerouslySetInnerHTML={{ __html: html }} />
      </Page>
    </div>
  );
}

export default function HostPage({ missing }: { missing: ReactNode }): ReactNode {
  const { anonymous } = useConnection();
  const { language } = useTranslation().i18n;
  const { name = '' } = useParams();
  const page = useQuery({
    queryKey: ['site', name, language],
    queryFn: () => anonymous('GET /site/pages/:name', { name, query: { language } }),
  });

  if (page.error && ['not-found', 'invalid-request'].includes(codeOf(page.error))) return missing;
  return <Loaded query={page}>{(content) => <Article page={content} />}</Loaded>;
}
