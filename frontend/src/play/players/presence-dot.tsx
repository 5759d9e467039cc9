import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './presence-dot.module.css';

/** Filled for somebody who is connected, and a broken ring for somebody who is not. */
export function PresenceDot({ connected }: { connected: boolean }): ReactNode {
  const { t } = useTranslation();
  const label = t(connected ? 'live.connected' : 'live.away');
  return (
    <i role="img" aria-label={label} title={label} className={styles.dot} data-on={connected} />
  );
}
