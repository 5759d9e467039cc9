import type { SiteNotice } from '@reverse-hangman/shared/contracts/site';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import { Icon } from '../../ui/icon';
import styles from './banner.module.css';

const dismissed = storedValue<string>('localStorage', 'dismissed-notice');

interface BannerProps {
  notice: SiteNotice;
  /** Of the calls to the server since its last answer. */
  failures: number;
}

export default function Banner({ notice: { text, until }, failures }: BannerProps): ReactNode {
  const { t } = useTranslation();
  const [pastTime, setPastTime] = useState<string>();
  const key = `${until} ${text}`;

  useEffect(() => {
    const timer = setTimeout(() => setPastTime(until), Date.parse(until) - Date.now());
    return () => clearTimeout(timer);
  }, [until]);

  function dismiss(): void {
    dismissed.set(key);
    document.querySelector('main')?.focus({ preventScroll: true });
  }

  // This device's clock may be wrong, so it decides only while the server cannot.
  const hasExpired = failures > 0 && pastTime === until;
  if (useStored(dismissed) === key || hasExpired) return null;
  return (
    <div className={styles.banner}>
      <p dir="auto">{text}</p>
      <button type="button" aria-label={t('host.dismiss')} onClick={dismiss}>
        <Icon name="cross" />
      </button>
    </div>
  );
}
