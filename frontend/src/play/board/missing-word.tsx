import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import styles from './missing-word.module.css';

/** An address that ends in this has the report dialog over its page. */
export const reportHash = '#report';

export interface MissingWord {
  word: string;
  dictionary: string;
}

/** Opens the report dialog with the word filled in. It may be a secret, so it stays out of the address. */
export function ReportMissing({ missing }: { missing: MissingWord | null }): ReactNode {
  const { t } = useTranslation();
  const { search } = useLocation();
  return (
    missing && (
      <Link
        className={styles.link}
        replace
        to={{ search, hash: reportHash }}
        state={{ missing }}
        aria-haspopup="dialog"
      >
        {t('reports.missing')}
      </Link>
    )
  );
}
