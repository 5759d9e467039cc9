import type { Standing } from '@reverse-hangman/shared/contracts/tournament';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/icon';
import styles from './parts.module.css';

/** Whether a player is on a streak, and whether they have paused. */
export function Marks({ row }: { row: Standing }): ReactNode {
  const { t } = useTranslation();
  const mark = (name: 'streak' | 'paused'): ReactNode => (
    <span
      role="img"
      aria-label={t(`tournament.table.${name}`)}
      title={t(`tournament.table.${name}`)}
      className={name === 'streak' ? styles.streak : styles.mark}
    >
      <Icon name={name === 'streak' ? 'flame' : 'pause'} />
    </span>
  );
  return (
    <>
      {row.streak && mark('streak')}
      {row.paused && mark('paused')}
    </>
  );
}
