import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Icon } from '../../ui/icon';
import styles from './daily-entry.module.css';
import { useChallenge } from './use-challenge';

/** The way to today's challenge. It works before the server has said how that stands. */
export function DailyEntry(): ReactNode {
  const { t } = useTranslation();
  const status = useChallenge().data?.status;
  return (
    <Link to="/daily" className={styles.entry}>
      <strong>{t('daily.title')}</strong> <small>{status && t(`daily.entry.${status}`)}</small>
      <Icon name={status === 'over' ? 'tick' : 'arrow'} />
    </Link>
  );
}
