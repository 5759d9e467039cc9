import { creditFor, licenceUrl, type Explained } from '@reverse-hangman/shared/credit';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './credit.module.css';

/** Goes with a meaning wherever it is shown. Its links leave the game open. */
export function Credit({ of, language }: { of: Explained; language: Language }): ReactNode {
  const { t } = useTranslation();
  const credit = creditFor(of, language);
  if (!credit) return null;
  return (
    <small className={styles.credit}>
      <a href={credit.url} target="_blank" rel="noreferrer">
        {t('dictionaries.credit', { source: credit.source })}
      </a>
      {', '}
      <a href={licenceUrl} target="_blank" rel="noreferrer license">
        {credit.licence}
      </a>
    </small>
  );
}
