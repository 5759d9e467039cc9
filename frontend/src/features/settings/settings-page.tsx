import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isAccount } from '../../platform/api/connection';
import { usePlayer } from '../../platform/api/use-connection';
import { Page } from '../../ui/page';
import Settings from './settings';

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation();
  const intro = isAccount(usePlayer()) ? t('settings.introAccount') : t('settings.intro');
  return (
    <Page title={t('settings.title')} intro={intro}>
      <Settings />
    </Page>
  );
}
