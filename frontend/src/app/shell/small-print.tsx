import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

/** The lesser pages: at the foot of a large board, and else at the end of the menu. */
export function SmallPrint(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Link to="/tutorial">{t('tutorial.title')}</Link>
      <Link to="/lists">{t('site.lists')}</Link>
      <Link to="/api-docs">{t('site.api')}</Link>
      <Link to="/licences.txt" reloadDocument>
        {t('site.credits')}
      </Link>
    </>
  );
}
