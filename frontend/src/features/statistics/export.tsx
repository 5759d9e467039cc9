import type { StatsQueryInput } from '@reverse-hangman/shared/contracts/stats';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../api/use-connection';
import { ButtonLink } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { apiUrl, CurlLine } from './api-call';
import styles from './statistics.module.css';

const formats = ['csv', 'ndjson'] as const;

export function Export({ query }: { query: StatsQueryInput }): ReactNode {
  const { t } = useTranslation();
  const { baseUrl } = useConnection();
  const { dictionary, ...filters } = query;
  const urlOf = (format: string): string =>
    apiUrl(baseUrl, '/history/export', { format, ...filters });

  return (
    <Panel title={t('statistics.export.title')}>
      <p>
        {query.player
          ? `${t('statistics.export.me')} ${t('statistics.token')}`
          : t('statistics.export.everybody')}
      </p>
      {query.player && formats.map((format) => <CurlLine key={format} url={urlOf(format)} />)}
      <div className={styles.links}>
        {!query.player &&
          formats.map((format) => (
            <a key={format} href={urlOf(format)} download className={styles.download}>
              {t(`statistics.export.${format}`)}
            </a>
          ))}
        <ButtonLink look="quiet" to="/api-docs">
          {t('statistics.export.docs')}
        </ButtonLink>
      </div>
    </Panel>
  );
}
