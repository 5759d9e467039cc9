import type { StatsQueryInput } from '@reverse-hangman/shared/contracts/stats';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { codeOf } from '../../platform/api/problems';
import { useConnection } from '../../platform/api/use-connection';
import { Button, ButtonLink } from '../../ui/button';
import { Problem } from '../../ui/notices';
import { Panel } from '../../ui/panel';
import { saveFile } from '../../ui/save-file';
import { apiUrl } from './api-call';
import styles from './statistics.module.css';

const formats = ['csv', 'ndjson'] as const;
type Format = (typeof formats)[number];

export function Export({ query }: { query: StatsQueryInput }): ReactNode {
  const { t } = useTranslation();
  const { baseUrl, call } = useConnection();
  const { dictionary, ...filters } = query;
  // A link cannot carry the token that a player's private games need.
  const own = useMutation({
    async mutationFn(format: Format) {
      const bytes = await call((api) =>
        api.bytes('GET /history/export', { query: { format, ...filters } }),
      );
      saveFile(`games.${format}`, new Blob([bytes.slice()]));
    },
  });

  const offer = (format: Format): ReactNode =>
    query.player ? (
      <Button
        key={format}
        busy={own.isPending && own.variables === format}
        onClick={() => own.mutate(format)}
      >
        {t(`statistics.export.${format}`)}
      </Button>
    ) : (
      <a
        key={format}
        href={apiUrl(baseUrl, '/history/export', { format, ...filters })}
        download
        className={styles.download}
      >
        {t(`statistics.export.${format}`)}
      </a>
    );

  return (
    <Panel title={t('statistics.export.title')}>
      <p>{t(query.player ? 'statistics.export.me' : 'statistics.export.everybody')}</p>
      <div className={styles.links}>
        {formats.map(offer)}
        <ButtonLink look="quiet" to="/api-docs">
          {t('statistics.export.docs')}
        </ButtonLink>
      </div>
      {own.error && <Problem code={codeOf(own.error)} />}
    </Panel>
  );
}
