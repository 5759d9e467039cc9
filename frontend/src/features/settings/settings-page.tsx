import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../ui/page';
import Settings from './settings';

export default function SettingsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('settings.title')} intro={t('settings.intro')}>
      <Settings />
    </Page>
  );
}
