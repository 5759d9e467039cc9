import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink, ButtonRow } from '../../ui/button';
import { Mascot, Page } from '../../ui/page';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('notFound.title')} intro={t('notFound.text')}>
      <Mascot mood="sorry" />
      <ButtonRow>
        <ButtonLink look="filled" to="/">
          {t('site.home')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
