import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../ui/button';
import { DeadEnd } from '../../ui/page';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <DeadEnd title={t('notFound.title')} text={t('notFound.text')}>
      <ButtonLink look="filled" to="/">
        {t('site.home')}
      </ButtonLink>
    </DeadEnd>
  );
}
