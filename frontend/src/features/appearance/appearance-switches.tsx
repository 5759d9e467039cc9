import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Toggle } from '../../ui/toggle';
import { LanguageSwitch } from './language-switch';
import { useColourBlindPalette, useDarkTheme } from './use-appearance';

export function AppearanceSwitches(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Toggle label={t('appearance.dark')} {...useDarkTheme()} />
      <Toggle label={t('appearance.colourBlind')} {...useColourBlindPalette()} />
      <LanguageSwitch />
    </>
  );
}
