import { useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive } from '../../platform/live/use-live';
import { Alert } from '../../ui/notices';
import styles from '../../ui/notices.module.css';

/** Belongs on every page that watches something: it says when that page may be out of date. */
export function LostNotice(): ReactNode {
  const { t } = useTranslation();
  const { subscribe, isLost } = useLive();
  if (!useSyncExternalStore(subscribe, isLost)) return null;
  return (
    <div className={styles.lost}>
      <Alert text={t(navigator.onLine ? 'live.lost' : 'site.offline')}>{t('live.mending')}</Alert>
    </div>
  );
}
