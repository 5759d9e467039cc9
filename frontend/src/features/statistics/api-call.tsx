import type { Call } from '@reverse-hangman/shared/client/transport';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from '../../ui/save-file';
import styles from './statistics.module.css';

export function apiUrl(baseUrl: string, path: string, query: Call['query'] = {}): string {
  const url = new URL(baseUrl + path);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

export function ApiCall({ title, url }: { title: string; url: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <a href={url} aria-label={t('statistics.callOf', { title })} className={styles.call}>
      {t('statistics.call')}
    </a>
  );
}

/** For a player's own figures, whose call needs a token that a link cannot carry. */
export function SaveAnswer({ title, answer }: { title: string; answer: object }): ReactNode {
  const { t } = useTranslation();
  const save = (): void =>
    saveFile(`${title}.json`, new Blob([JSON.stringify(answer)], { type: 'application/json' }));
  return (
    <button
      type="button"
      aria-label={t('statistics.saveOf', { title })}
      className={styles.call}
      onClick={save}
    >
      {t('statistics.save')}
    </button>
  );
}
