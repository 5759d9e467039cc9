import type { Call } from '@reverse-hangman/shared/client/transport';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CopyButton } from '../../ui/copy-button';
import styles from './statistics.module.css';

export function apiUrl(baseUrl: string, path: string, query: Call['query'] = {}): string {
  const url = new URL(baseUrl + path);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** For a call that needs a token, which a link cannot carry and the page must not show. */
export function CurlLine({ url }: { url: string }): ReactNode {
  const { t } = useTranslation();
  const command = `curl -H "Authorization: Bearer $TOKEN" '${url}'`;
  return (
    <div className={styles.curl}>
      <code dir="ltr">{command}</code>
      <CopyButton text={command} label={t('statistics.copyCall')} />
    </div>
  );
}

interface ApiCallProps {
  title: string;
  url: string;
  needsToken: boolean;
}

export function ApiCall({ title, url, needsToken }: ApiCallProps): ReactNode {
  const { t } = useTranslation();
  const name = t('statistics.callOf', { title });
  return needsToken ? (
    <details className={styles.drawer}>
      <summary aria-label={name}>{t('statistics.call')}</summary>
      <small>{t('statistics.token')}</small>
      <CurlLine url={url} />
    </details>
  ) : (
    <a href={url} aria-label={name} className={styles.call}>
      {t('statistics.call')}
    </a>
  );
}
