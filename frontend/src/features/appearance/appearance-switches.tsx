import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './appearance-switches.module.css';
import { useColourBlindPalette, useDarkTheme, type Switch } from './use-appearance';

function Toggle({ label, on, toggle }: Switch & { label: string }): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={on}
      className={styles.toggle}
      onClick={toggle}
    >
      {label}
    </button>
  );
}

export function AppearanceSwitches(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Toggle label={t('appearance.dark')} {...useDarkTheme()} />
      <Toggle label={t('appearance.colourBlind')} {...useColourBlindPalette()} />
    </>
  );
}
