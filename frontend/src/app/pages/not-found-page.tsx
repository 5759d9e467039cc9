import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import { ButtonRow } from '../../ui/button-row';
import { Mascot } from '../../ui/mascot';
import { Page } from '../../ui/page';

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
