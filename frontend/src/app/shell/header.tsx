import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import styles from './header.module.css';
import { Menu } from './menu';
import { SettingsLink } from './settings-link';

export function Header({ onSkip }: { onSkip: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <header className={styles.header}>
      <button type="button" className={styles.skip} onClick={onSkip}>
        {t('site.skip')}
      </button>
      <Link to="/" className={styles.name}>
        {t('site.name')}
      </Link>
      <Menu />
      <SettingsLink />
    </header>
  );
}
